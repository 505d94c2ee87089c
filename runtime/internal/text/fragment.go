package text

import (
	"context"
	"slices"
	"sync"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/engine"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/parse"
)

// A fragment is read as a module is. A statement that uses what the text lacks is marked broken as
// ever, so rules pass it over; the finding on the name is dropped at the end.

const (
	// trusted is the rule of the findings that are dropped.
	trusted = "trusted"
	// dominance is the id of that rule in spec/rules/control-flow.yaml.
	dominance = "dominance"
	// fragmentPack names the pack whose presence makes a check that of a fragment.
	fragmentPack = "(fragment)"
)

// needModule lists the rules that take for absent what a fragment may have left with its module:
// an attribute group, the data layout, or the declaration of an intrinsic.
var needModule = []string{"undefined-attribute-group", "convergence-intrinsic", "pointer-mask", "statepoint-token"}

// CheckFragment is Check for a text that need not define the names of the module level that it uses.
func CheckFragment(ctx context.Context, source string, r release.Release, options engine.Options) []diag.Finding {
	// The findings on missing names would end such a check.
	options.EnoughErrors = 0
	llvm := options.Packs[0]
	checkBody := func(faults *diag.List, m *ir.Module, _ ir.Global) { checkPassedOver(llvm, faults, m) }
	options.Packs = append(slices.Clip(options.Packs), &pack.Pack{Name: fragmentPack, Body: checkBody})
	findings := Check(ctx, withoutMissingAttachments(source, r), r, options)
	return slices.DeleteFunc(findings, func(f diag.Finding) bool { return f.Rule == trusted || slices.Contains(needModule, f.Rule) })
}

func (f *file) isFragment() bool {
	return slices.ContainsFunc(f.options.Packs, func(p *pack.Pack) bool { return p.Name == fragmentPack })
}

// trustMissingNames keeps the findings on such names from being taken for the signs of a file that is cut off.
func (f *file) trustMissingNames(findings []diag.Finding) {
	p := f.newParser(f.m, new(diag.List))
	for i, finding := range findings {
		if isMissingAtModuleLevel(finding) || finding.Rule == rule.TypePlacement && p.isMissingType(finding.Pos) {
			findings[i].Rule = trusted
		}
	}
}

// isMissingType reports whether the name of a type without a definition stands at a position.
func (p *parser) isMissingType(at ir.Pos) bool {
	p.Seek(int(at))
	if p.Tok != token.Local {
		return false
	}
	named := p.types[p.typeKey()]
	return named == nil || !named.defined
}

// assumeTypes lets each %name of a fragment stand for a type too. A body would else
// take the type %0 for the value of that name, with its type forgotten.
func (p *parser) assumeTypes() {
	unknown := p.M.NewStruct("unknown")
	unknown.MarkBroken()
	names := p.newParser(p.M, new(diag.List))
	for names.Seek(0); names.Tok != token.End; names.Next() {
		if names.Tok != token.Local {
			continue
		}
		if key := names.typeKey(); p.types[key] == nil {
			p.types[key] = &namedType{id: unknown.ID}
		}
	}
}

// checkPassedOver checks what needs no module about the results of the instructions that rules pass over.
func checkPassedOver(llvm *pack.Pack, faults *diag.List, m *ir.Module) {
	if slices.ContainsFunc(faults.Findings, func(f diag.Finding) bool { return f.Class == diag.Error && !isMissingAtModuleLevel(f) }) {
		// There is no telling which of them have faults of their own.
		return
	}
	var passedOver []ir.Value
	for _, id := range m.Body.Insts {
		if m.Value(id).IsBroken() {
			passedOver = append(passedOver, m.Value(id))
		}
	}
	if passedOver != nil {
		checkResultTypes(faults, m, passedOver)
		checkDominance(llvm, faults, m, passedOver)
	}
}

// checkResultTypes reports the uses of a call's or a load's result with another type than it states.
// The parser has put a stand-in at each, and has said nothing.
func checkResultTypes(faults *diag.List, m *ir.Module, passedOver []ir.Value) {
	isKnown := func(t ir.Type) bool { return t.Exists() && !t.IsBroken() }
	results := sync.OnceValue(func() map[string]ir.Value {
		byName := map[string]ir.Value{}
		for _, inst := range passedOver {
			if (inst.Op().IsCall() || inst.Op() == op.Load) && isKnown(inst.Type()) && !inst.Type().IsVoid() {
				byName[inst.String()] = inst
			}
		}
		return byName
	})
	l := parse.Lexer{Source: m.Source, Release: m.Release}
	for _, user := range passedOver {
		for _, use := range user.UseList() {
			standIn := m.Used(use)
			if standIn.Kind() != ir.UndefValue || !standIn.IsBroken() || !isKnown(standIn.Type()) {
				continue
			}
			l.Seek(int(use.Pos))
			if l.Tok != token.Local {
				continue
			}
			if result, found := results()[l.Text()]; found && result.Type() != standIn.Type() {
				finding := faults.Errorf(rule.OperandType, use.Pos, diag.WrongType, result, result.Type(), standIn.Type())
				finding.Note(result.Definition().Pos(), result.String()+" is defined here")
			}
		}
	}
}

// checkDominance runs LLVM's rules on the body as if all were sound, and keeps what that one finds.
func checkDominance(llvm *pack.Pack, faults *diag.List, m *ir.Module, passedOver []ir.Value) {
	setBroken := func(broken bool) {
		for _, inst := range passedOver {
			inst.Data().Broken = broken
		}
	}
	var found diag.List
	setBroken(false)
	llvm.Body(&found, m, m.Function())
	setBroken(true)
	faults.Findings = append(faults.Findings, slices.DeleteFunc(found.Findings, func(f diag.Finding) bool { return f.Rule != dominance })...)
}

// withoutMissingAttachments blanks out each attachment such as ", !dbg !12" whose node is not
// defined, and keeps every offset. With debug info, rules would else pass over every instruction.
func withoutMissingAttachments(source string, r release.Release) string {
	type attachment struct {
		start, end int
		node       uint64
	}
	var attachments []attachment
	defined := map[uint64]bool{}
	// earlier and last are the two tokens before the current one.
	var earlier, last parse.Lexer
	l := parse.Lexer{Source: source, Release: r}
	for l.Seek(0); l.Tok != token.End; l.Next() {
		switch {
		case l.Tok == token.Equal && last.Tok == token.MetadataNumber:
			defined[last.Number] = true
		case l.Tok == token.MetadataNumber && last.Tok == token.MetadataName && earlier.Tok == token.Comma:
			attachments = append(attachments, attachment{earlier.Start, l.End, l.Number})
		case l.Tok == token.MetadataNumber && last.Tok == token.MetadataName:
			attachments = append(attachments, attachment{last.Start, l.End, l.Number})
		}
		earlier, last = last, l
	}
	blanked := []byte(source)
	for _, a := range attachments {
		for i := a.start; i < a.end && !defined[a.node]; i++ {
			blanked[i] = ' '
		}
	}
	return string(blanked)
}
