// Package text reads the text format into the IR. It owns names, forward
// references and recovery after a fault; the regular syntax is generated.
package text

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/engine"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/parse"
)

// Check returns the findings on a module in the text format.
func Check(ctx context.Context, source string, r release.Release, options engine.Options) []diag.Finding {
	work := &reading{ctx: ctx, release: r, options: options}
	findings := pack.Pick(options.Fragment, work.runFragment, work.run)(source)
	if options.Keep != nil && ctx.Err() == nil {
		work.kept.EndLoad()
		options.Keep(work.kept)
	}
	return findings
}

// reading is a check or a load, which may take more than one attempt.
type reading struct {
	ctx     context.Context
	release release.Release
	options engine.Options
	// kept is nil in a check. In a load it is the module of the latest attempt.
	kept *ir.Module
}

// run reads the text and, if that has litter, the text without it.
func (r *reading) run(source string) []diag.Finding {
	findings := r.runSwept(source)
	mayBeLitter := func(f diag.Finding) bool { return f.Rule == rule.StrayText || f.Rule == rule.Syntax }
	if !r.options.IsEnough(engine.CertainErrors(findings)) && slices.ContainsFunc(findings, mayBeLitter) {
		if swept, litter := sweep(source, r.release); litter != nil {
			findings = r.runSwept(swept)
			doubtSweeping(litter, findings, swept)
			if r.kept != nil {
				r.kept.Faults = append(r.kept.Faults, litter...)
			}
			return append(litter, findings...)
		}
	}
	return findings
}

// runSwept reads a text without litter.
func (r *reading) runSwept(source string) []diag.Finding {
	findings, oldCalls := r.runAsWritten(source)
	if len(oldCalls) == 0 || r.options.Packs == nil || r.options.EnoughErrors > 0 {
		return findings
	}
	check := *r
	check.options.Keep = nil
	return check.explainOldCalls(source, findings, oldCalls)
}

func (r *reading) runAsWritten(source string) ([]diag.Finding, []oldCall) {
	f := r.newFile(source, true)
	findings, misjudged := r.attempt(f)
	if misjudged {
		f = r.newFile(source, false)
		findings, _ = r.attempt(f)
	}
	return findings, f.oldCalls.inFileOrder()
}

// attempt reports too whether a guess proved wrong: at the end of a body, or at the nodes that are defined.
func (r *reading) attempt(f *file) (findings []diag.Finding, misjudged bool) {
	var faults diag.List
	p := f.newParser(f.m, &faults)
	p.top.groupUses = make([]groupUse, 0, cap(f.params))
	p.PlacedNodes = f.nodes.placed
	p.module()
	if !p.Abandoned {
		if !f.settlePlaces(len(faults.Findings) > 0) {
			return nil, true
		}
		p.resolve()
	}
	if f.kept != nil {
		f.kept.Faults = slices.Clone(faults.Findings)
	}
	if p.Abandoned {
		// After a wrong guess, part of a body may have been read as the module level.
		return faults.Findings, f.guessesEnds && len(f.bodies) > 0 && len(faults.Findings) > 1
	}
	f.faulty, f.levelValues = len(faults.Findings) > 0, f.m.Values.Len()
	if f.kept != nil {
		findings = f.keepBodies(r.ctx)
	} else {
		findings = engine.Check(r.ctx, f, slices.Clip(faults.Findings), r.options)
	}
	if len(findings) == 0 || f.misjudged.Load() || r.ctx.Err() != nil {
		return findings, f.misjudged.Load()
	}
	if r.options.Fragment {
		findings = slices.DeleteFunc(findings, p.isTrusted)
	}
	f.adviseOnNames(findings)
	findings = p.forgiveSlips(f.explainCutOff(findings))
	return forgiveLostNames(findings, p.lostNames, isMissingAtModuleLevel), false
}

func (r *reading) newFile(source string, guess bool) *file {
	m := ir.NewModule(r.release)
	m.Source = source
	if m.Has(release.PointersByFirstSpelling) {
		m.TypedPointers = firstPointerIsTyped(m)
	}
	f := &file{
		m: m, cancelled: r.ctx.Err, options: r.options, guessesEnds: guess,
		types: map[string]*namedType{}, forgottenTypes: map[string]ir.TypeID{}, groups: map[uint64]ir.AttrSetID{},
		globals: numbered[ir.ValueID]{dense: len(source) / 8}, nodes: nodeNumbers{others: numbered[ir.MetadataID]{dense: len(source) / 8}},
	}
	f.reserve()
	if r.options.Keep != nil {
		f.startKeeping()
		r.kept = f.kept
	}
	return f
}

// reserve spares a large module the copying of growing tables. The divisors are the
// fewest bytes for each element in compilers' output.
func (f *file) reserve() {
	m, size := f.m, min(len(f.m.Source), 1<<28)
	if size < 1<<18 {
		return
	}
	m.Nodes.Reserve(size / 40)
	m.Words.Reserve(size / 6)
	m.Values.Reserve(size / 200)
	m.Uses.Reserve(size / 80)
	m.Globals.Reserve(size / 250)
	m.Symbols.Reserve(min(size/4096, 1<<13))
	m.Comdats = make([]ir.Comdat, 0, size/1000)
	m.Attrs.Reserve(size / 64)
	m.AttrSets.Reserve(size / 128)
	f.bodies, f.params = make([]body, 0, size/500), make([]param, 0, size/250)
	if f.guessesEnds {
		f.placeNodes()
	}
}

// reserveForBodies is reserve for so many bytes of bodies, which an overlay is to hold at once.
func reserveForBodies(m *ir.Module, size int) {
	if size < 1<<17 {
		return
	}
	size = min(size, 1<<27)
	m.Values.Reserve(size / 16)
	m.Uses.Reserve(size / 8)
	m.Attachments.Reserve(size / 80)
	m.Body.Reserve(size / 20)
}

// firstPointerIsTyped reports whether a * comes before any ptr.
func firstPointerIsTyped(m *ir.Module) bool {
	l := parse.Lexer{Source: m.Source, Release: m.Release}
	for l.Seek(0); l.Tok != token.End && l.Tok != token.KwPtr && l.Tok != token.Bad; l.Next() {
		if l.Tok == token.Star {
			return true
		}
	}
	return false
}

// file holds the names of the module level. Bodies only read it.
type file struct {
	m     *ir.Module
	types map[string]*namedType
	// forgottenTypes holds what the names that were defined as another struct were meant to be.
	forgottenTypes map[string]ir.TypeID
	globals        numbered[ir.ValueID]
	nodes          nodeNumbers
	groups         map[uint64]ir.AttrSetID
	bodies         []body
	params         []param
	options        engine.Options
	// kept is nil in a check.
	kept *ir.Module
	// cancelled is the Err of the check's context.
	cancelled func() error

	// definedTypes holds the keys of types in file order, and nodesEnd is one more than the highest number of a node.
	definedTypes []string
	nodesEnd     uint64
	// levelValues counts the values of the module level, after which a load puts those of the bodies.
	levelValues uint32
	// usesGroups says that a global names an attribute group.
	usesGroups bool
	// ordersBlockUses says that the module level has a uselistorder_bb, and blockOrders holds those that could be read.
	ordersBlockUses bool
	blockOrders     []blockOrder
	// undefinedNames holds the facts that adviseOnNames needs.
	undefinedNames []ir.Fact
	// spare, unless nil, is an overlay that has room to read bodies again. A new one would copy the module's arrays.
	spare *ir.Module
	// oldCalls is the one thing here that bodies add to.
	oldCalls oldCallList

	// faulty says that the module level has a fault.
	faulty      bool
	guessesEnds bool
	misjudged   atomic.Bool
}

// parser reads the module level, or bodies.
type parser struct {
	parse.Parser
	*file
	top topLevel
	// fn is nil at the module level.
	fn *function
	// constant counts the enclosing constants and nodes, in which no local may stand.
	constant int
	// statements counts those read so far.
	statements uint
	// unitStart is where the current body starts, and copied counts the attributes that join has copied since.
	unitStart, copied int
	// scouting says that the parser is a scout's.
	scouting bool
	// inOperand says that metadata is being read as an operand.
	inOperand bool
	// inBundle and inLackedExpression say that an operand bundle is being read, or a constant expression that the release does not have.
	inBundle, inLackedExpression bool
	// foldsInDoubt says that a part of that expression has types that do not suit it, so that it has no value.
	foldsInDoubt bool
	// anyMetadata is the last place where what looks like a node need not be one.
	anyMetadata ir.Pos
	// takesAddresses says whether the file has a blockaddress, once that has been asked.
	takesAddresses *bool
	// reported holds the names without a definition that the body, or the module level, has had a finding on.
	reported map[diag.Cause]bool
	// lostNames counts the failed statements of the body, or of the module level, that may have been meant to define a name.
	lostNames int
	// implicit holds, in a load, the intrinsics that calls have declared.
	implicit map[implicitKey]ir.ValueID
	// forward holds the uses of values that were not yet defined.
	forward []forwardUse
	// Buffers for a function's header or a call.
	sets       []uint32
	paramTypes []ir.TypeID
	attached   []ir.Attachment
}

func (f *file) newParser(m *ir.Module, faults *diag.List) *parser {
	p := &parser{Parser: *parse.New(m, faults), file: f}
	p.Host = p
	p.AllowPlain()
	return p
}

func (f *file) Module() *ir.Module { return f.m }

func (f *file) Bodies() int { return len(f.bodies) }

func (f *file) NewBodyReader(overlay *ir.Module, faults *diag.List) engine.BodyReader {
	return f.newBodyParser(overlay, faults)
}

func (f *file) newBodyParser(overlay *ir.Module, faults *diag.List) *parser {
	p := f.newParser(overlay, faults)
	p.fn = &function{}
	p.RememberTypes(f.kept == nil)
	if !f.faulty {
		p.PlacedNodes = f.nodes.placed
	}
	return p
}

func (f *file) Finish(overlay *ir.Module, faults *diag.List) {
	facts := overlay.Facts
	if f.kept == nil {
		f.spare = overlay
		defer func() {
			overlay.Reset()
			overlay.Facts, f.spare = facts, nil
		}()
	}
	f.checkBlockAddresses(facts, faults)
	checkImplicitTypes(facts, faults)
	f.checkUseLists(facts, faults)
	f.undefinedNames = slices.Concat(factsOfKind(facts, undefinedGlobalFact), factsOfKind(facts, undefinedTypeFact), factsOfKind(facts, undefinedLocalFact))
}

// goesOn reports whether to read another statement: not past a limit, nor once the check is cancelled.
func (p *parser) goesOn() bool {
	p.statements++
	if p.statements%256 == 0 {
		p.Abandoned = p.Abandoned || p.cancelled() != nil
	}
	return !p.Abandoned
}

// peek returns the kind of the token after this one.
func (p *parser) peek() token.Kind {
	ahead := p.Lexer
	ahead.Next()
	return ahead.Tok
}

// atDefinition reports whether the name that comes next starts a line that
// defines it. An operand is then missing from the line before.
func (p *parser) atDefinition() bool {
	return !p.afterSpace() && p.Start != p.Previous && p.FirstOnLine() && p.peek() == token.Equal
}

// afterSpace reports whether one space is all that parts the token from the one before.
func (p *parser) afterSpace() bool { return p.Start == p.Previous+1 && p.Source[p.Previous] == ' ' }
