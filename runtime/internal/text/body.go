package text

import (
	"strings"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/syntax"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
)

// function is the state of the body being read.
type function struct {
	locals
	index int
	// open says that the newest block has no terminator so far, and labelled that it has a label.
	open, labelled bool
	// lastEnd is the offset after the newest instruction or what could be read of it.
	lastEnd int
	// notPlainAt is the start of the last statement that could not be read without tokens.
	notPlainAt int
	// unlabelled is the position of the finding on a number that a block without a label has taken.
	unlabelled ir.Pos
	// tookNumberSilently says that there is such a finding, even once it has been given its evidence.
	tookNumberSilently bool
	// inst is the instruction being read.
	inst ir.ValueData
	// namesVoid says that an instruction has a name and no result.
	namesVoid bool
	// oldCalls holds the calls that may be in the form of LLVM 3.6.
	oldCalls []oldCall
	// uses is filled only for uselistorder directives.
	uses map[ir.ValueID]int
}

// ReadBody implements engine.BodyReader.
func (p *parser) ReadBody(index int) {
	if p.misjudged.Load() {
		return
	}
	p.fn.index = index
	b := p.bodies[index]
	end := p.readBody(b)
	if end != b.end && b.guessed && !p.Abandoned {
		p.misjudged.Store(true)
	}
	if p.isKeeping() {
		p.kept.Spans.SetStatement(b.function, ir.Span{Start: p.kept.Spans.Statement(b.function).Start, End: ir.Pos(end)})
	}
}

// readBody returns the offset at which the body ends.
func (p *parser) readBody(b body) (end int) {
	m := p.M
	m.Body.Function, p.fn.open, p.fn.uses, p.Abandoned = b.function, false, nil, false
	p.fn.lastEnd, p.fn.unlabelled, p.lostNames = 0, 0, 0
	p.fn.tookNumberSilently = false
	p.fn.namesVoid, p.fn.oldCalls = false, p.fn.oldCalls[:0]
	// A faulty uselistorder after the last block of another body may have left some.
	p.forward = p.forward[:0]
	p.unitStart, p.copied, p.reported = b.start, 0, nil
	reserveForBodies(m, b.end-b.start)
	p.startLocals(b)
	p.Seek(b.start)
	failed, earlier := false, len(p.Faults.Findings)
	for p.goesOn() && !p.atBodyEnd() {
		p.StartStatement()
		before := len(p.Faults.Findings)
		if !p.plainLines() {
			p.bodyStatement()
		}
		if p.Tainted {
			p.endFaultyStatement(before)
		}
		if p.Stopped() {
			failed, p.fn.numbersInDoubt = true, true
			p.skipTo(p.atBodyStatement)
		}
	}
	if p.Abandoned {
		if !p.isKeeping() {
			m.Reset()
		}
		return len(p.Source)
	}
	p.StartStatement()
	if len(m.Body.Blocks) == 0 && !failed {
		p.Errorf(rule.MissingTerminator, p.Pos(), "a function's body needs at least one block").Help = "write `declare` and no braces for a function that is defined elsewhere"
	}
	p.endBlock()
	p.settleForwardUses()
	p.noteOldCalls(b)
	p.mendNamedVoids(b, p.Faults.Findings[earlier:])
	if p.fn.numbersInDoubt && !failed && p.Tok == token.RightBrace {
		p.mendNumbers(b, p.Faults.Findings[earlier:])
	}
	p.Faults.Findings = forgiveLostNames(p.Faults.Findings, p.lostNames, isMissingLocal)
	for p.Tok == token.KwUselistorder {
		p.useListOrder()
		if p.Stopped() {
			p.skipTo(p.atBodyEnd)
		}
	}
	m.Body.End = p.Pos()
	if p.Tok == token.RightBrace {
		return p.End
	}
	if !failed {
		finding := p.Errorf(rule.Syntax, ir.Pos(p.Previous), "the body of %v lacks its closing `}`", m.Function())
		finding.Guess("add `}`", diag.Insert(p.Previous, " }"))
	}
	return p.Start
}

func (p *parser) atBodyEnd() bool {
	switch p.Tok {
	case token.RightBrace, token.End, token.KwUselistorder, token.KwDefine, token.KwDeclare, token.KwAttributes:
		return true
	case token.Global, token.MetadataName, token.MetadataNumber:
		return p.peek() == token.Equal
	}
	return false
}

func (p *parser) atBodyStatement() bool {
	switch p.Tok {
	case token.Label, token.Hash, token.Word:
		return true
	case token.Local:
		return p.peek() == token.Equal || p.AtUnquotedDefinition()
	}
	return op.ForToken(p.Tok) != op.None || p.atBodyEnd() || p.AtUnquotedDefinition() || p.AtUnquotedLabel()
}

func (p *parser) bodyStatement() {
	at, name := p.Pos(), unnamed
	switch p.Tok {
	case token.Label:
		if strings.HasPrefix(p.Source[p.End:], ":") && p.unquotedLabel() {
			return
		}
		p.Numbered = p.Numbered && p.M.Has(release.NumberedLabels)
		name = p.name()
		if block := p.M.Block(uint32(len(p.M.Body.Blocks) - 1)); p.fn.open && !block.First().Exists() && p.spell("%", name) == block.String() {
			finding := p.duplicate(at, block.String(), block.Pos())
			finding.Help = "remove one of the labels"
			if p.FirstOnLine() && p.Source[p.End:parse.LineEnd(p.Source, p.End)] == "" {
				finding.Guess("remove the label", diag.RemoveLine(at))
			}
			p.Next()
			return
		}
		p.endBlock()
		p.checkLength(name, at, release.ShortLabels)
		p.startBlock(name, true)
		p.Next()
		return
	case token.Hash:
		p.record()
		return
	case token.Local:
		name = p.name()
		if !p.Skip('=') {
			if p.Next() != token.Equal && p.InUnquotedName() {
				name = unnamed
				p.lostNames++
			} else if p.Tok != token.Equal && p.leftOver(at) {
				return
			}
			p.Expect(token.Equal)
		}
		p.checkLength(name, at, release.ShortValueNames)
	}
	code := op.ForToken(p.Tok)
	if name == unnamed && (code == op.None || !strings.HasPrefix(p.Source[p.End:], " ")) && p.unquotedLabel() {
		return
	}
	if code == op.None || code.IsRecord() {
		code = op.None
		if name == unnamed && p.leftOver(at) {
			return
		}
		if name == unnamed {
			p.noteLostName()
		}
		mayBeLabel := name == unnamed && p.Tok == token.Word
		finding := p.ExpectedOneOf("an instruction", op.Words)
		if mayBeLabel {
			finding.Guess("make it a label", diag.Insert(p.End, ":"))
		}
	}
	if !p.fn.open {
		p.startBlock(unnamed, false)
	}
	p.instruction(code, name, at)
}

// unquotedLabel starts a block if a label comes next that needs quotes, and reports whether one does.
func (p *parser) unquotedLabel() bool {
	if p.Stopped() || !p.AtUnquotedLabel() {
		return false
	}
	p.endBlock()
	p.startBlock(p.UnquotedLabel(), true)
	return true
}

// leftOver fails on a token that cannot start a statement and follows another on
// its line, whose instruction it is then taken to be part of.
func (p *parser) leftOver(at ir.Pos) bool {
	here := p.Lexer
	p.Seek(parse.LineStart(p.Source, int(at)))
	if first := p.Pos(); first == at && (here.Tok != token.Bad || here.AtUnquotedDefinition()) {
		p.Lexer = here
		return false
	} else if insts := p.M.Body.Insts; first != at && len(insts) > 0 {
		last := p.M.Value(insts[len(insts)-1]).Data()
		p.Reported, last.Broken = last.Broken && last.Pos >= first, true
	}
	p.Seek(int(at))
	p.Previous = min(here.Previous, int(at))
	p.Expected("the end of the instruction")
	return true
}

// startOperation returns the record of the instruction or the debug record that is read next.
func (p *parser) startOperation(code op.Code, at ir.Pos) *ir.ValueData {
	v := &p.fn.inst
	*v = ir.ValueData{}
	v.Kind, v.Op, v.Pos = ir.InstructionValue, code, at
	if code.IsRecord() {
		v.Kind, v.Type = ir.RecordValue, ir.TypeID(typekind.Void)
	}
	return v
}

// instruction reads one with its attachments, from its keyword on.
func (p *parser) instruction(code op.Code, name ir.Str, at ir.Pos) {
	v := p.startOperation(code, at)
	if code != op.None {
		p.Needs(code.Releases())
	}
	before := len(p.Faults.Findings)
	syntax.Instruction(&p.Parser, v)
	if p.Tok == token.Comma && !p.TookComma() && p.IsPlain() {
		if next := p.plainAttachments(p.Start); next != p.Start {
			p.ResumeAt(next)
		}
	}
	for p.AtComma() {
		p.Comma()
		p.attachment()
	}
	if found := p.Faults.Findings; len(found) == before+1 && found[before].Rule == rule.Syntax && found[before].Help == "" {
		found[before].Help = "the form is: " + syntax.Usage(code)
	}
	p.endInstruction(v, name)
}

// endInstruction adds one that has been read to the body.
func (p *parser) endInstruction(v *ir.ValueData, name ir.Str) {
	m, code, at := p.M, v.Op, v.Pos
	p.endAttachments(v)
	id := ir.ValueID(m.Values.AddCopy(v))
	result := m.Type(0)
	if code != op.None {
		result = view.ResultType(m.Value(id))
	}
	m.Value(id).Data().Type = result.ID
	switch {
	case !result.IsVoid() && (result.Exists() || name != unnamed):
		id = p.defineLocal(name, id)
	case !result.Exists():
		p.fn.numbersInDoubt = true
	case name != unnamed:
		p.Errorf(rule.NamedVoid, at, "%s cannot name this %v, which has no result", p.spell("%", name), code).Help = "remove the name and the `=`"
		p.fn.namesVoid = true
		// Uses of the name make no more noise.
		p.fn.numbersInDoubt = true
		p.defineLocal(name, m.AddValue(ir.ValueData{Kind: ir.UndefValue, Pos: at, Broken: true}))
	}
	m.Value(id).Data().Broken = p.Tainted
	m.Append(id)
	p.keepStatement(id)
	p.fn.open, p.fn.lastEnd = !code.IsTerminator(), p.Previous
}

// record reads a debug record.
func (p *parser) record() {
	at := p.Pos()
	code := op.ForToken(p.Next())
	if !code.IsRecord() {
		p.Expected("a debug record such as dbg_value")
		return
	}
	if !p.fn.open {
		p.startBlock(unnamed, false)
	}
	v := p.startOperation(code, at)
	p.Needs(code.Releases())
	syntax.Instruction(&p.Parser, v)
	p.endRecord(v)
}

func (p *parser) endRecord(v *ir.ValueData) {
	v.Broken = p.Tainted
	id := ir.ValueID(p.M.Values.AddCopy(v))
	p.M.Append(id)
	p.keepStatement(id)
}

func (p *parser) startBlock(name ir.Str, labelled bool) {
	id, _ := p.M.NewValue(ir.BlockValue, ir.TypeID(typekind.Label), ir.Pos(p.Statement))
	p.M.StartBlock(p.defineLocal(name, id))
	p.fn.open, p.fn.labelled = true, labelled
}

// endBlock reports a block that ends without a terminator, at the line to change.
func (p *parser) endBlock() {
	if !p.fn.open {
		return
	}
	m := p.M
	p.fn.open = false
	block := m.Block(uint32(len(m.Body.Blocks) - 1))
	last := block
	for inst := range block.Instructions() {
		last = inst
	}
	switch {
	case last.IsInstruction() && last.Op() == op.None:
	case !p.fn.labelled && block.Index() > 0:
		terminator := m.Block(uint32(block.Index() - 1)).Terminator()
		finding := p.Faults.Errorf(rule.MissingTerminator, block.Pos(), "this comes after the `%v` that ends its block", terminator.Op())
		finding.Help = "move it before the terminator, or start a new block with a label"
		finding.Note(terminator.Pos(), "the block ends here")
		p.guessLateTerminator(finding, terminator)
	default:
		// The instruction may have a finding of its own, which would hide one at the same place.
		finding := p.Faults.Errorf(rule.MissingTerminator, max(last.Pos(), ir.Pos(p.fn.lastEnd)), "the block %v ends without a terminator", block)
		finding.Help = "end it with ret, br or unreachable"
		p.guessTerminator(finding, last)
		if p.Tok == token.Label {
			finding.Help = "blocks do not fall through: add `br label " + p.spell("%", p.name()) + "`"
		}
	}
}
