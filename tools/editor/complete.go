package editor

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/glossary"
	"github.com/llvet/llvet/generated/intrinsic"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/parse"
	"github.com/llvet/llvet/runtime/source"
)

// Completion is what may be written at a place. Each candidate replaces the Span, which is what has been typed of it.
type Completion struct {
	Span
	Candidates []Candidate
	// IsPartial says that more typing may bring other candidates.
	IsPartial bool
}

// Candidate is a name or a word. Detail is a few words of IR, and Prose is Markdown.
type Candidate struct {
	Text, Detail, Prose string
	Kind                Kind
}

// mostCandidates bounds a list of names.
const mostCandidates = 500

// commonIntegers are the integer types that are offered.
var commonIntegers = [...]string{"i1", "i8", "i16", "i32", "i64", "i128"}

// Complete lists the names in scope and the words that the release allows at an offset.
func (f *File) Complete(ctx context.Context, offset int) Completion {
	start := offset
	for start > 0 && parse.IsNameByte(f.text[start-1]) {
		start--
	}
	if start > 0 && strings.IndexByte("%@!#", f.text[start-1]) >= 0 {
		start--
	}
	c := completer{File: f, ctx: ctx, typed: strings.ToLower(f.text[start:offset]), Completion: Completion{Span: Span{Start: start, End: offset}}}
	previous, inCode := f.tokenBefore(start)
	if !inCode {
		return c.Completion
	}
	c.probe, c.usable = f.probeAt(ctx, start)
	switch sigil := c.typed[:min(1, len(c.typed))]; sigil {
	case "%":
		c.locals(previous)
		c.namesOf(source.TypeName, anyStruct)
	case "@":
		c.namesOf(source.GlobalName, "")
		c.intrinsics()
	case "$":
		c.namesOf(source.ComdatName, "")
	case "#":
		c.words()
		c.namesOf(source.GroupName, "#0")
	case "!":
		c.words()
		c.namesOf(source.NodeName, "!0")
	case "":
		c.locals(previous)
		c.words()
	default:
		c.words()
	}
	return c.Completion
}

// tokenBefore returns the kind of the last one on the line before an offset, and whether the offset is outside comments and strings.
func (f *File) tokenBefore(offset int) (previous token.Kind, inCode bool) {
	line := f.m.Source[f.lineStart(offset):offset]
	l := parse.Lexer{Source: line, Release: f.m.Release}
	for l.Seek(0); l.Tok != token.End; l.Next() {
		if l.Tok == token.Bad && strings.HasSuffix(l.Text(), `"`) {
			return previous, false
		}
		previous = l.Tok
	}
	return previous, !strings.Contains(line[min(l.Previous, len(line)):], ";")
}

// completer collects the candidates for one place.
type completer struct {
	*File
	Completion
	ctx context.Context
	// typed is in lower case.
	typed  string
	probe  probe
	usable bool
}

// allows reports whether some text may come next. After a fault in the statement, any may.
func (c *completer) allows(next string) bool { return !c.usable || c.probe.accepts(c.ctx, next) }

// matches reports whether a name holds what has been typed after the sigil.
func (c *completer) matches(name string) bool {
	return len(c.typed) <= 1 || strings.Contains(strings.ToLower(name), c.typed[1:])
}

// hasRoom reports whether another name may be listed, and notes it if not.
func (c *completer) hasRoom() bool {
	if len(c.Candidates) >= mostCandidates {
		c.IsPartial = true
	}
	return len(c.Candidates) < mostCandidates
}

// locals offers blocks where only a block can stand, and elsewhere the other locals.
func (c *completer) locals(previous token.Kind) {
	body := c.bodyAt(c.Start)
	if body == nil || !c.probe.inBody || c.usable && strings.TrimSpace(c.probe.start) == "" {
		return
	}
	// Where a type may stand, a %name is taken for one.
	if c.usable && (!c.allows("%a") || c.allows(anyStruct) && c.allows("i8")) {
		return
	}
	ids := slices.Concat(body.Args, body.Insts)
	switch {
	case previous == token.KwLabel || previous == token.Comma && c.usable && !c.allows("undef"):
		ids = body.Blocks
	case !c.usable:
		ids = slices.Concat(ids, body.Blocks)
	}
	for _, id := range ids {
		v := c.m.Value(id)
		own := c.statement(id)
		if !v.Type().Exists() || v.Type().IsVoid() || own.Start < c.Start && c.Start <= own.End && v.Op() != op.Phi {
			continue
		}
		if name := c.m.NameOf(v); c.matches(name.Text) && c.hasRoom() {
			c.Candidates = append(c.Candidates, Candidate{Text: spell(name), Detail: spellType(v.Type(), longestDetail), Kind: kindOfValue(v)})
		}
	}
}

// namesOf offers the defined names of a kind, if a sample of one may come next.
func (c *completer) namesOf(kind source.NameKind, sample string) {
	if !c.allows(sample) || kind == source.TypeName && !c.allows("i8") {
		return
	}
	for i, name := range c.names.All {
		index := uint32(i)
		if name.Kind != kind || !c.matches(name.Text) {
			continue
		}
		if !c.hasRoom() {
			return
		}
		definitions := c.definitions(index)
		if definitions == nil || definitions[0].Start == c.Start {
			continue
		}
		candidate := Candidate{Text: spell(name), Kind: c.kindOfName(index)}
		if v := c.value(index); v.Exists() {
			candidate.Detail = spellType(v.AsGlobal().ValueType(), longestDetail)
		} else {
			_, candidate.Detail, _ = strings.Cut(c.definitionText(index, longestDetail+len(candidate.Text)), "= ")
		}
		c.Candidates = append(c.Candidates, candidate)
	}
}

// intrinsics offers those of the release in a call or a declaration. Those with the fewest dots come first, which belong to no target.
func (c *completer) intrinsics() {
	if !c.context(c.Start).opcode.IsCall() && !strings.HasPrefix(c.probe.start, token.KwDeclare.String()) {
		return
	}
	if c.typed == "@" {
		c.IsPartial = true
		return
	}
	var entries []intrinsic.Entry
	for entry := range intrinsic.Current("") {
		if name := intrinsicPrefix + entry.Name; c.m.Release.In(entry.Releases) && c.matches(name) && !c.m.Lookup(name).Exists() {
			entries = append(entries, entry)
		}
	}
	slices.SortStableFunc(entries, func(a, b intrinsic.Entry) int {
		return cmp.Compare(strings.Count(a.Name, "."), strings.Count(b.Name, "."))
	})
	for _, entry := range entries {
		if c.hasRoom() {
			c.Candidates = append(c.Candidates, Candidate{Text: "@" + intrinsicPrefix + entry.Name, Detail: strings.Join(signature(entry, c.m.Release), "; "), Kind: Function})
		}
	}
}

// words offers those of the glossary that start as what has been typed does.
func (c *completer) words() {
	before := c.context(c.Start)
	// The parser lets another statement follow on the same line, and the top level go on where a body lacks its end. Nobody wants either.
	isFinished := c.usable && c.probe.isFinished(c.ctx)
	fresh := probe{release: c.probe.release, inBody: c.probe.inBody && isFinished}
	avoidsFresh := isFinished || c.probe.inBody && strings.TrimSpace(c.probe.start) == ""
	offer := func(candidate Candidate, sample string) {
		if last := len(c.Candidates) - 1; last >= 0 && c.Candidates[last].Text == candidate.Text {
			return
		}
		isAllowed := c.allows(candidate.Text+sample) || candidate.Kind == Modifier && sample != "" && c.allows(candidate.Text)
		if isAllowed && !(avoidsFresh && fresh.accepts(c.ctx, candidate.Text+sample)) {
			c.Candidates = append(c.Candidates, candidate)
		}
	}
	for _, integer := range commonIntegers {
		if c.startsLike(integer) {
			offer(Candidate{Text: integer, Kind: Type}, "")
		}
	}
	for _, sense := range glossary.All() {
		needsBracket := sense.Class == glossary.Member || sense.Class == glossary.Field
		if c.ctx.Err() != nil || !has(c.m.Release, sense) || needsBracket && before.opener == "" || sense.Node != "" && sense.Node != before.opener {
			continue
		}
		candidate := Candidate{Text: sense.Word, Kind: kindOfClass[sense.Class]}
		if sense.Class == glossary.Record {
			candidate.Text = "#" + sense.Word
		}
		if !c.startsLike(candidate.Text) {
			continue
		}
		var prose []string
		for _, own := range likeliest(sensesOf(sense.Word), before) {
			prose = append(prose, explainSense(own, c.m.Release))
		}
		candidate.Prose = strings.Join(prose, "\n\n")
		offer(candidate, sense.Sample)
	}
}

// startsLike compares only the first letters, and leaves a looser match of the rest to the editor.
func (c *completer) startsLike(word string) bool {
	return c.typed == "" || strings.EqualFold(word[:1], c.typed[:1])
}
