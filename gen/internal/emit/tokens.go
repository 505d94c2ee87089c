package emit

import (
	"encoding/binary"
	"math/bits"

	. "github.com/dave/jennifer/jen"

	"github.com/llvet/llvet/gen/internal/model"
)

const hashFactor = 0x9E3779B97F4A7C15

// wordKey packs the first sixteen bytes of a word as the lexer does.
func wordKey(word string) (head, tail uint64) {
	var padded [16]byte
	copy(padded[:], word)
	return binary.LittleEndian.Uint64(padded[:8]), binary.LittleEndian.Uint64(padded[8:])
}

func (e *emitter) tokens() {
	f := e.file(tokenPkg, "token.go", "keywords.yaml", "Package token lists the tokens of LLVM's text format, in all releases.")
	words := e.Keywords.Words()
	doc(f.Group, "Kind is a class of token, a punctuation mark or a keyword.").Type().Id("Kind").Uint16()
	var names, texts []string
	for _, class := range e.Keywords.Classes {
		names, texts = append(names, model.GoName(class.Key.Value)), append(texts, class.Value)
	}
	for _, mark := range e.Keywords.Punctuation {
		names, texts = append(names, model.GoName(mark.Key.Value)), append(texts, mark.Value)
	}
	first := len(names)
	for _, word := range words {
		names, texts = append(names, e.Keywords.Token(word)), append(texts, word)
	}
	doc(f.Group, "The kinds of token.").Const().DefsFunc(func(g *Group) {
		g.Id(names[0]).Id("Kind").Op("=").Iota()
		for _, name := range names[1:] {
			g.Id(name)
		}
		g.Id("FirstKeyword").Op("=").Id(names[first])
		g.Id("LastKeyword").Op("=").Id(names[len(names)-1])
	})
	table(f, "texts", String(), func(g *Group) {
		for i, name := range names {
			g.Id(name).Op(":").Lit(texts[i])
		}
	})
	table(f, "releases", Qual(releasePkg, "Set"), func(g *Group) {
		for _, word := range words {
			g.Add(e.token(word)).Op(":").Add(e.releaseSet(e.Keywords.ReleasesOf(word)))
		}
	})
	k := Id("k").Id("Kind")
	doc(f.Group, "String returns a token's spelling, or a description of its class.").Func().Params(k).Id("String").Params().String().Block(Return(Id("texts").Index(Id("k"))))
	doc(f.Group, "Releases returns the releases that have a keyword, in any position.").Func().Params(k).Id("Releases").Params().Qual(releasePkg, "Set").Block(Return(Id("releases").Index(Id("k"))))
	doc(f.Group, "Punctuation returns the mark that is this one character, or Bad.").Func().Id("Punctuation").Params(Id("c").Byte()).Id("Kind").Block(
		Switch(Id("c")).BlockFunc(func(g *Group) {
			for _, mark := range e.Keywords.Punctuation {
				if len(mark.Value) == 1 {
					g.Case(LitRune(rune(mark.Value[0]))).Block(Return(e.token(mark.Value)))
				}
			}
		}), Return(Id("Bad")))
	e.advice(f)
	e.keywordLookup(words)
}

func (e *emitter) advice(f *File) {
	doc(f.Group, "Advice says what to write for a word in a release that lacks it, or returns \"\".").
		Func().Id("Advice").Params(Id("word").String(), Id("r").Qual(releasePkg, "Release")).String().BlockFunc(func(g *Group) {
		g.Switch().BlockFunc(func(g *Group) {
			for _, advice := range e.Keywords.Advice {
				for _, word := range advice.Words {
					g.Case(Id("word").Op("==").Lit(word).Op("&&").Add(e.inReleases(Id("r"), advice.Releases))).Block(Return(Lit(advice.Help)))
				}
			}
		})
		g.Return(Lit(""))
	})
}

// keywordLookup writes an open-addressed table, sparse enough that nearly every
// word is settled by its first slot.
func (e *emitter) keywordLookup(words []string) {
	f := e.file(tokenPkg, "lookup.go", "keywords.yaml", "")
	width := bits.Len(uint(len(words) * 8))
	slots := map[uint64]bool{}
	f.Var().Id("slots").Op("=").Index(Lit(1<<width)).Id("Kind").CustomFunc(lines, func(g *Group) {
		for _, word := range words {
			head, tail := wordKey(word)
			slot := (head + tail*3) * hashFactor >> (64 - width)
			for slots[slot] {
				slot = (slot + 1) % (1 << width)
			}
			slots[slot] = true
			g.Lit(int(slot)).Op(":").Add(e.token(word))
		}
	})
	table(f, "keys", Index(Lit(2)).Uint64(), func(g *Group) {
		for _, word := range words {
			head, tail := wordKey(word)
			g.Add(e.token(word)).Op(":").Values(hex(head), hex(tail))
		}
	})
	slot, mask := Id("slot"), Lit(1<<width-1)
	doc(f.Group, "Lookup returns the keyword that a word is, or Word. head and tail hold the word's first sixteen bytes, little-endian and padded with zeros.").
		Func().Id("Lookup").Params(Id("word").String(), List(Id("head"), Id("tail")).Uint64()).Id("Kind").Block(
		For(Add(slot).Op(":=").Parens(Id("head").Op("+").Id("tail").Op("*").Lit(3)).Op("*").Add(hex(hashFactor)).Op(">>").Lit(64-width), Empty(), Add(slot).Op("++")).Block(
			Id("k").Op(":=").Id("slots").Index(Add(slot).Op("&").Add(mask)),
			If(Id("k").Op("==").Lit(0)).Block(Return(Id("Word"))),
			If(Id("key").Op(":=").Op("&").Id("keys").Index(Id("k")),
				Id("key").Index(Lit(0)).Op("==").Id("head").Op("&&").Id("key").Index(Lit(1)).Op("==").Id("tail").Op("&&").
					Parens(Len(Id("word")).Op("<").Lit(16).Op("||").Id("texts").Index(Id("k")).Op("==").Id("word"))).Block(Return(Id("k")))))
}
