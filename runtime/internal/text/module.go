package text

import (
	"math"
	"strings"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/attributes"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/engine"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
)

// topLevel is the state that only the module level needs.
type topLevel struct {
	// pastTargets says that something other than a target line has been read, and pastTargetsAt is where that starts.
	pastTargets   bool
	pastTargetsAt int
	nextGlobal    uint64
	// errors counts those so far, as engine.CertainErrors does.
	errors int
	// header is that of the global being read, and isNamed says that it has a name of its own.
	header     build.Header
	isNamed    bool
	groupUses  []groupUse
	paramNames ir.Names[ir.ValueID]
	scouts     *scouts
	// nodesFrom is where the numbered nodes start that spendNodes has not reported.
	nodesFrom int
	// comdats gives each comdat's index, and definedComdats says whether its At is its definition, or else its first use.
	comdats        ir.Names[uint32]
	definedComdats []bool
	// namelessComdat is the index of $"", and lastComdat the last that ownComdat returned.
	namelessComdat, lastComdat uint32
}

// module reads everything but the insides of function bodies.
func (p *parser) module() {
	defer func() { p.top.scouts.dismiss() }()
	for p.Tok != token.End && p.goesOn() {
		p.StartStatement()
		before, first := len(p.Faults.Findings), p.Tok
		p.spendNodes()
		p.statement()
		if p.Tainted {
			p.endFaultyStatement(before)
			p.top.errors += engine.CertainErrors(p.Faults.Findings[min(before, len(p.Faults.Findings)):])
		}
		if p.Stopped() {
			p.skipTo(p.atTopLevel)
		} else if !p.top.pastTargets && first != token.KwTarget && first != token.KwSourceFilename {
			p.top.pastTargets, p.top.pastTargetsAt = true, p.Statement
		}
	}
}

// spendNodes reports each megabyte of numbered nodes that has been read, as rules seldom look at their strings.
func (p *parser) spendNodes() {
	if p.Tok != token.MetadataNumber {
		p.top.nodesFrom = p.Start
	} else if p.Start-p.top.nodesFrom > 1<<20 && p.options.Spent != nil {
		p.options.Spent(p.Start)
		p.top.nodesFrom = p.Start
	}
}

func (p *parser) atTopLevel() bool {
	if p.AtUnquotedDefinition() && (p.Source[p.Start] != '%' || strings.Contains(p.Source[p.Start:parse.LineEnd(p.Source, p.Start)], token.KwType.String())) {
		return true
	}
	switch p.Tok {
	case token.KwDefine, token.KwDeclare, token.KwAttributes, token.KwModule, token.KwSourceFilename, token.KwDeplibs, token.KwUselistorder, token.KwUselistorderBb:
		return true
	case token.Global, token.Comdat, token.MetadataName, token.MetadataNumber, token.Summary:
		return p.peek() == token.Equal
	case token.KwTarget:
		return p.peek() != token.LeftParen
	case token.Local:
		ahead := p.Lexer
		ahead.Next()
		ahead.Next()
		return ahead.Tok == token.KwType
	}
	return false
}

func (p *parser) statement() {
	switch p.Tok {
	case token.MetadataNumber, token.Bang:
		if p.Tok == token.MetadataNumber && p.options.IsEnough(p.top.errors) {
			p.skipNodeDefinition()
		} else if !p.adoptScouted() {
			p.nodeDefinition()
		}
	case token.MetadataName:
		p.namedMetadata()
	case token.KwDefine, token.KwDeclare:
		p.function()
	case token.Global:
		p.global()
	case token.Local:
		p.typeDefinition()
	case token.Comdat:
		p.comdatDefinition()
	case token.KwAttributes:
		p.attributeGroup()
	case token.KwTarget:
		p.target()
	case token.KwSourceFilename:
		p.sourceFilename()
	case token.KwModule:
		p.moduleAsm()
	case token.KwDeplibs:
		p.dependentLibraries()
	case token.KwUselistorder:
		p.useListOrder()
	case token.KwUselistorderBb:
		p.blockUseListOrder()
	case token.Summary:
		p.summaryEntry()
		if p.isKeeping() && !p.Stopped() {
			p.kept.HasSummary = true
			p.kept.Summary = append(p.kept.Summary, p.Source[p.Statement:p.Previous])
		}
	default:
		words := ""
		if p.FirstOnLine() {
			// Later in a line, a word is more likely a slip for any other keyword, such as an attribute.
			words = "define declare attributes target source_filename"
		}
		p.noteLostName()
		p.ExpectedOneOf("a definition or a declaration", words)
	}
}

// leadingLine reads the keyword of a line that belongs at the top of the file.
func (p *parser) leadingLine() {
	if p.top.pastTargets && p.M.Has(release.TargetFirst) {
		finding := p.Errorf(rule.TargetPlacement, p.Pos(), "a `%v` line must come before all definitions and declarations", p.Tok)
		finding.Help = "move it to the top of the file"
		finding.Guess(finding.Help, diag.MoveAbove(p.Pos(), ir.Pos(p.top.pastTargetsAt)))
	}
	p.Next()
}

func (p *parser) sourceFilename() {
	p.leadingLine()
	p.Expect(token.Equal)
	name := p.String()
	if p.isKeeping() {
		p.kept.SourceName, p.kept.HasSourceName = p.M.Text(name), true
	}
}

func (p *parser) target() {
	p.leadingLine()
	isTriple := p.Accept(token.KwTriple)
	if !isTriple && !p.Accept(token.KwDatalayout) {
		p.ExpectedOneOf("`triple` or `datalayout`", "triple datalayout")
	}
	p.Expect(token.Equal)
	at := p.Pos()
	if text := strings.Clone(p.M.Text(p.String())); isTriple {
		p.M.Triple = text
	} else {
		p.setLayout(text, at)
	}
}

func (p *parser) setLayout(text string, at ir.Pos) {
	layout := ir.ParseLayout(text)
	layout.At = at
	for i := range layout.Items {
		layout.Items[i].At = at + 1
		at += 1 + ir.Pos(len(layout.Items[i].Text))
	}
	if !p.M.Has(release.OnlyLastLayout) {
		layout.Items = append(p.M.Layout.Items, layout.Items...)
	}
	p.M.Layout = layout
}

func (p *parser) moduleAsm() {
	p.Next()
	p.Expect(token.KwAsm)
	var properties [][2]string
	if p.Tok == token.LeftParen {
		properties = p.asmProperties()
	}
	for more := true; more; more = p.Tok == token.String && p.M.Has(release.ModuleAsmProperties) {
		line := p.String()
		if p.isKeeping() {
			p.kept.AddAsm(properties, p.M.Text(line))
		}
	}
}

func (p *parser) asmProperties() (properties [][2]string) {
	if !p.M.Has(release.ModuleAsmProperties) {
		p.Lacks(p.Pos(), "`module asm` with properties", release.ModuleAsmProperties).Help = "remove the brackets and what they hold"
	}
	p.Next()
	for more := true; more; more = p.Accept(token.Comma) {
		name := p.FieldName()
		if _, releases := enum.AsmPropertyOf(name); releases == 0 {
			p.ExpectedOneOf("a property", enum.AsmPropertyWords)
		}
		p.Next()
		properties = append(properties, [2]string{name, p.M.Text(p.String())})
	}
	p.Expect(token.RightParen)
	return properties
}

func (p *parser) dependentLibraries() {
	p.AcceptWord(token.KwDeplibs)
	p.Expect(token.Equal)
	p.Expect(token.LeftBracket)
	for more := p.Before(token.RightBracket); more; more = p.Accept(token.Comma) {
		p.String()
	}
	p.Expect(token.RightBracket)
}

// summaryEntry passes over a ^N entry as LLVM's library does, by its brackets alone.
func (p *parser) summaryEntry() {
	p.Needs(release.SummaryEntries)
	p.Next()
	p.Expect(token.Equal)
	kind, releases := enum.SummaryKindOf(strings.TrimSuffix(p.Text(), ":"))
	if releases == 0 {
		p.ExpectedOneOf("a kind of summary entry", enum.SummaryKindWords)
	}
	p.Needs(releases)
	if !p.Accept(token.Label) {
		p.Next()
		p.Expect(token.Colon)
	}
	if kind == enum.SummaryFlags || kind == enum.SummaryBlockcount {
		p.Unsigned(math.MaxUint64)
		return
	}
	if p.Tok == token.LeftParen && p.PlainBrackets() {
		return
	}
	p.Expect(token.LeftParen)
	for depth := 1; depth > 0 && !p.Stopped(); p.Next() {
		switch p.Tok {
		case token.LeftParen:
			depth++
		case token.RightParen:
			depth--
		case token.End:
			p.Expect(token.RightParen)
		}
	}
}

func (p *parser) comdatDefinition() {
	at := p.Pos()
	index := p.comdat(p.name())
	p.Next()
	if p.top.definedComdats[index-1] {
		p.duplicate(at, "the comdat $"+ir.QuoteName(p.M.Comdats[index-1].Name), p.M.Comdats[index-1].At)
	} else {
		p.M.Comdats[index-1].At = at
	}
	p.top.definedComdats[index-1] = true
	p.Expect(token.Equal)
	p.Expect(token.KwComdat)
	p.M.Comdats[index-1].Selection = parse.Choice(&p.Parser, enum.SelectionOf, "a selection kind", enum.SelectionWords)
}

// comdat returns what GlobalData.Comdat holds for a comdat, which may not be defined yet.
func (p *parser) comdat(name ir.Str) uint32 {
	index := &p.top.namelessComdat
	if name.Len != 0 {
		index = p.top.comdats.Slot(p.M, name)
	}
	if *index == 0 {
		p.M.Comdats = append(p.M.Comdats, ir.Comdat{Name: p.text(name), Selection: enum.SelectAny, At: p.Pos()})
		*index, p.top.definedComdats = uint32(len(p.M.Comdats)), append(p.top.definedComdats, false)
	}
	return *index
}

func (p *parser) attributeGroup() {
	p.Next()
	at, number := p.Pos(), uint64(p.number())
	p.Expect(token.Group)
	p.Expect(token.Equal)
	p.Expect(token.LeftBrace)
	// A second definition replaces the first.
	p.groups[number] = attributes.Read(&p.Parser, attr.InGroup)
	if p.Tok != token.RightBrace {
		p.Expected("an attribute or `}`")
		p.groups[number] = 0
	} else if p.groups[number] == 0 && !p.Tainted {
		finding := p.Errorf(rule.Syntax, at, "the attribute group #%d is empty", number)
		finding.Help = "remove the group; its uses may stay"
		finding.Guess("remove the group", diag.Splice(p.Statement, p.End, ""))
	}
	p.Next()
}
