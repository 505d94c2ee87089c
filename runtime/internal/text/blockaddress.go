package text

import (
	"cmp"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// The facts about a blockaddress: its block, and the address space that it was given before its function was known.
const (
	blockAddressFact = "block-address"
	blockSpaceFact   = "block-address-space"
)

// blockAddress reads blockaddress(@f, %b). The block is looked up once all bodies have been read.
func (p *parser) blockAddress(t ir.Type) ir.ValueID {
	at := p.Pos()
	p.Next()
	p.Expect(token.LeftParen)
	if !p.atGlobalName() {
		return 0
	}
	function := p.globalUse()
	fn := p.M.Used(function)
	p.Comma()
	var block ir.Str
	if p.Tok == token.Local && !p.Tainted {
		block = p.name()
		p.M.Facts = append(p.M.Facts, ir.Fact{Kind: blockAddressFact, At: p.Pos(), Subject: fn.ID, Text: strings.Clone(p.text(block)), Number: uint64(block.Offset)})
	}
	p.Expect(token.Local)
	p.Expect(token.RightParen)
	space := t.Space()
	if fn.IsGlobal() {
		space = fn.Type().Space()
		if caller := p.M.Function(); !t.Exists() && caller.Exists() && fn.Definition().Pos() > at && p.M.Has(release.BlockAddressSpaces) {
			// For a callee in a later function, LLVM assumes the address space of the caller.
			p.M.Facts = append(p.M.Facts, ir.Fact{Kind: blockSpaceFact, At: at, Subject: fn.ID, Number: uint64(caller.Type().Space())})
		}
	} else if t.Exists() && !p.Tainted && p.M.Has(release.BlockAddressSpaces) {
		p.M.Facts = append(p.M.Facts, ir.Fact{Kind: blockSpaceFact, At: at, Subject: fn.ID, Number: uint64(space)})
	}
	address := build.BlockAddress(p.M, at, function, block, space)
	address.Data().Broken = p.Tainted
	return address.ID
}

// bodyOf returns the body of a function, if it has one.
func (f *file) bodyOf(fn ir.Value) (body, bool) {
	i, found := slices.BinarySearchFunc(f.bodies, fn.Definition().Pos(), func(b body, at ir.Pos) int { return cmp.Compare(f.m.Value(b.function).Pos(), at) })
	if !found {
		return body{}, false
	}
	return f.bodies[i], true
}

// rereader reads bodies again, silently, for the rare checks that look into one from outside.
type rereader struct{ *parser }

func (f *file) newRereader() rereader {
	overlay := f.spare
	if overlay == nil {
		overlay = f.m.Fork()
	}
	overlay.Reset()
	return rereader{f.newBodyParser(overlay, &diag.List{Silent: true})}
}

func (r rereader) load(b body) {
	if r.M.Body.Function != b.function {
		r.M.Reset()
		r.readBody(b)
	}
}

// block returns the block of the loaded body that a fact names.
func (r rereader) block(fact ir.Fact) ir.Value {
	name := ir.Str{Offset: uint32(fact.Number)}
	if fact.Text != "" {
		name = r.M.AddText(fact.Text)
	}
	return r.M.Value(r.localValue(name))
}

func factsOfKind(facts []ir.Fact, kind string) (some []ir.Fact) {
	for _, fact := range facts {
		if fact.Kind == kind {
			some = append(some, fact)
		}
	}
	slices.SortStableFunc(some, func(a, b ir.Fact) int { return cmp.Compare(a.Subject, b.Subject) })
	return some
}

func (f *file) checkBlockAddresses(facts []ir.Fact, faults *diag.List) {
	for _, fact := range factsOfKind(facts, blockSpaceFact) {
		if fn := f.m.Value(fact.Subject); fn.Kind() == ir.FunctionValue && !fn.IsBroken() && uint64(fn.Type().Space()) != fact.Number {
			faults.Errorf(rule.BlockAddress, fact.At, diag.WrongBlockSpace, fn, fn.Type().Space(), fact.Number)
		}
	}
	facts = factsOfKind(facts, blockAddressFact)
	if facts == nil {
		return
	}
	r := f.newRereader()
	for _, fact := range facts {
		fn := f.m.Value(fact.Subject)
		b, defined := f.bodyOf(fn)
		if !defined {
			if !fn.IsBroken() {
				faults.Errorf(rule.BlockAddress, fact.At, diag.NoBlocks, fn)
			}
			continue
		}
		r.load(b)
		switch block := r.block(fact); {
		case !block.IsBlock():
			faults.Errorf(rule.BlockAddress, fact.At, "%v has no such block", fn)
		case fact.Text == "" && int(fact.At) > b.end:
			faults.Errorf(rule.BlockAddress, fact.At, "the numbered blocks of %v are forgotten after its body", fn).Help = "give the block a name"
		case block.Index() == 0:
			faults.Errorf(rule.BlockAddress, fact.At, diag.EntryAddress, fn)
		}
	}
}
