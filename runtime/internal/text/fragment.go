package text

import (
	"slices"
	"sync"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/parse"
)

// A fragment is read as a module is. A statement that uses what the text lacks is marked broken as
// ever, so rules pass it over; the finding on the name is dropped at the end.

// runFragment is run for a text that need not define the names of the module level that it uses.
func (r *reading) runFragment(source string) []diag.Finding {
	llvm := r.options.Packs[0]
	checkBody := func(faults *diag.List, m *ir.Module, _ ir.Global) { checkPassedOver(llvm, faults, m) }
	r.options.Packs = append(slices.Clip(r.options.Packs), &pack.Pack{Body: checkBody})
	// The findings on missing names would end such a check.
	r.options.EnoughErrors = 0
	findings := r.run(withoutMissingAttachments(source, r.release))
	unfit := rulesInFragments(pack.NeverInFragments, r.options.Packs...)
	return slices.DeleteFunc(findings, func(f diag.Finding) bool { return slices.Contains(unfit, f.Rule) })
}

// rulesInFragments returns the ids of the rules that apply to a fragment in some way.
func rulesInFragments(how pack.InFragments, packs ...*pack.Pack) (ids []string) {
	for _, p := range packs {
		for i := range p.Rules {
			if p.Rules[i].InFragments == how {
				ids = append(ids, p.Rules[i].ID)
			}
		}
	}
	return ids
}

// isTrusted reports whether a finding is on a name that a fragment need not define.
func (p *parser) isTrusted(finding diag.Finding) bool {
	return isMissingAtModuleLevel(finding) || finding.Rule == rule.TypePlacement && p.isMissingType(finding.Pos)
}

// isMissingType reports whether the name of a type without a definition stands at a position.
func (p *parser) isMissingType(at ir.Pos) bool {
	name := p.newParser(p.M, new(diag.List))
	name.Seek(int(at))
	if name.Tok != token.Local {
		return false
	}
	named := p.types[name.typeKey()]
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
		checkAsSound(llvm, faults, m, passedOver)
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

// checkAsSound runs LLVM's rules on the body as if all were sound, and keeps the findings of those that always hold.
func checkAsSound(llvm *pack.Pack, faults *diag.List, m *ir.Module, passedOver []ir.Value) {
	setBroken := func(broken bool) {
		for _, inst := range passedOver {
			inst.Data().Broken = broken
		}
	}
	var found diag.List
	setBroken(false)
	llvm.Body(&found, m, m.Function())
	setBroken(true)
	wanted := rulesInFragments(pack.AlwaysInFragments, llvm)
	for _, finding := range found.Findings {
		if slices.Contains(wanted, finding.Rule) {
			faults.Findings = append(faults.Findings, finding)
		}
	}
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
