package text

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/analysis"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// The facts about a name without a definition, whose help takes a search. That is made
// once for each name, when all bodies have been read.
const (
	undefinedGlobalFact = "undefined-global"
	undefinedTypeFact   = "undefined-type"
	undefinedLocalFact  = "undefined-local"
)

// undefined reports a name of the module level that has no definition. Only its first use is shown.
func (p *parser) undefined(at ir.Pos, missing diag.Cause) *diag.Finding {
	if p.reported[missing] {
		return &diag.Finding{}
	}
	if p.reported == nil {
		p.reported = map[diag.Cause]bool{}
	}
	p.reported[missing] = true
	what := missing.Name
	switch missing.Kind {
	case diag.MissingType:
		what = "the type " + what
	case diag.MissingComdat:
		what = "the comdat " + what
	}
	finding := p.Faults.Add(rule.UndefinedName, diag.Error, at, what+" is not defined")
	finding.Cause, finding.Once = missing, true
	return finding
}

func (p *parser) missingGlobal(name ir.Str) diag.Cause {
	return diag.Cause{Kind: diag.MissingGlobal, Name: p.spell("@", name)}
}

func missingType(spelt string) diag.Cause { return diag.Cause{Kind: diag.MissingType, Name: spelt} }

// wantAdvice asks for a search on behalf of a finding, unless that is a repeat.
func (p *parser) wantAdvice(finding *diag.Finding, kind, name string) {
	if name != "" && finding.Rule != "" {
		p.M.Facts = append(p.M.Facts, ir.Fact{Kind: kind, At: finding.Pos, Text: strings.Clone(name)})
	}
}

func (p *parser) undefinedGlobal(name ir.Str, at ir.Pos) *diag.Finding {
	finding := p.undefined(at, p.missingGlobal(name))
	p.wantAdvice(finding, undefinedGlobalFact, p.text(name))
	return finding
}

func (p *parser) undefinedType(at ir.Pos, spelt, key string) {
	finding := p.undefined(at, missingType(spelt))
	if meant, forgotten := p.forgottenTypes[key]; forgotten {
		finding.Help = "LLVM ignores a second name for a struct: write " + p.M.Type(meant).String()
	} else {
		p.wantAdvice(finding, undefinedTypeFact, key)
	}
}

func (p *parser) undefinedLocal(v ir.Value) {
	m, what := p.M, v.String()
	switch {
	case v.Type().IsLabel() && p.reportNumberedLabel(v):
		return
	case v.Type().IsLabel() && p.fn.unlabelled != 0 && p.blameMissingLabel(v):
		return
	case v.Text() == "" && p.fn.numbersInDoubt, !v.Type().IsLabel() && p.fn.paramsInDoubt:
		return
	case v.Type().IsLabel():
		what = "the block " + what
	}
	finding := p.Faults.Errorf(rule.UndefinedName, v.Pos(), "%s is not defined", what)
	finding.Cause = diag.Cause{Kind: diag.MissingLocal, Name: v.String()}
	if global := m.Lookup(v.Text()); global.Exists() {
		finding.Help = "did you mean " + global.String() + "?"
		p.guessLocal(finding, v, global.String())
	} else if near := p.nearestLocal(v); near != "" {
		finding.Help = "did you mean %" + ir.QuoteName(near) + "?"
		p.guessLocal(finding, v, "%"+ir.QuoteName(near))
	} else if !v.Type().IsLabel() {
		p.wantAdvice(finding, undefinedLocalFact, v.Text())
	}
}

// blameMissingLabel adds to the finding on a block without a label that this one is sought.
func (p *parser) blameMissingLabel(block ir.Value) bool {
	i := slices.IndexFunc(p.Faults.Findings, func(f diag.Finding) bool { return f.Pos == p.fn.unlabelled && f.Rule == rule.Numbering })
	p.fn.unlabelled = 0
	if i >= 0 {
		p.Faults.Findings[i].Note(block.Pos(), diag.Format("the block %v is not defined, so its label may be what is missing", block))
	}
	return i >= 0
}

// reportNumberedLabel reports the label that was meant for a numbered block, in a release that reads it as a name.
func (p *parser) reportNumberedLabel(block ir.Value) bool {
	if block.Text() != "" || p.M.Has(release.NumberedLabels) {
		return false
	}
	digits := strings.TrimPrefix(block.String(), "%")
	label := p.M.Value(p.fn.names.Get(p.M, digits))
	if label.IsBlock() {
		p.Lacks(label.Pos(), "the numbered label `"+digits+":`", release.NumberedLabels).Help = "remove the label, since a block without one takes the next number"
	}
	return label.IsBlock()
}

// advisedLocals is how many of a body's faults get the search for a near name.
const advisedLocals = 8

func (p *parser) nearestLocal(v ir.Value) string {
	if v.Text() == "" || len(p.Faults.Findings) > advisedLocals || p.Faults.Silent {
		return ""
	}
	return diag.Nearest(v.Text(), func(yield func(string) bool) {
		for _, list := range [][]ir.ValueID{p.M.Body.Args, p.M.Body.Insts, p.M.Body.Blocks} {
			for _, id := range list {
				if other := p.M.Value(id); other.IsBlock() == v.Type().IsLabel() && !yield(other.Text()) {
					return
				}
			}
		}
	})
}

// The searches of a file may look at freeCandidates names, and at one for each bytesPerCandidate of its text.
const freeCandidates, bytesPerCandidate = 1 << 15, 256

// adviseOnNames gives the first names without a definition the help that takes a search.
func (f *file) adviseOnNames(findings []diag.Finding) {
	slices.SortStableFunc(f.undefinedNames, func(a, b ir.Fact) int { return cmp.Compare(a.At, b.At) })
	advice, seen := map[ir.Pos]string{}, map[[2]string]bool{}
	meant := map[ir.Pos]diag.Fix{}
	budget := freeCandidates + len(f.m.Source)/bytesPerCandidate
	for _, fact := range f.undefinedNames {
		key := [2]string{fact.Kind, fact.Text}
		if budget < 0 || seen[key] {
			continue
		}
		seen[key] = true
		switch fact.Kind {
		case undefinedGlobalFact:
			advice[fact.At], meant[fact.At] = f.didYouMean("@", fact, f.globalNames())
			budget -= f.m.Symbols.Len()
		case undefinedTypeFact:
			advice[fact.At], meant[fact.At] = f.didYouMean("%", fact, f.typeNames())
			budget -= len(f.types)
		case undefinedLocalFact:
			advice[fact.At] = f.ownerOfLocal(fact.Text)
			budget -= len(f.m.Source) / bytesPerCandidate
		}
	}
	for i := range findings {
		finding := &findings[i]
		if fix := meant[finding.Pos]; fix.Edits != nil && finding.Rule == rule.UndefinedName {
			finding.Fixes = slices.Insert(finding.Fixes, 0, fix)
		}
		switch help := advice[finding.Pos]; {
		case help == "" || finding.Rule != rule.UndefinedName:
		case finding.Help == "":
			finding.Help = help
		default:
			finding.Help = help + " If not, " + finding.Help
		}
	}
}

// didYouMean returns the help and the guess for an undefined name that is near a defined one.
func (f *file) didYouMean(sigil string, name ir.Fact, defined iter.Seq[string]) (help string, guess diag.Fix) {
	near := diag.Nearest(name.Text, defined)
	if near == "" {
		return "", guess
	}
	near = sigil + ir.QuoteName(near)
	rename := diag.Rename(int(name.At), len(f.m.Source), sigil+ir.QuoteName(name.Text), near)
	return "did you mean " + near + "?", diag.Fix{Says: "write " + near, Edits: []diag.Edit{rename}}
}

func (f *file) globalNames() iter.Seq[string] {
	return func(yield func(string) bool) {
		for global := range f.m.AllGlobals() {
			if !yield(global.Name()) {
				return
			}
		}
	}
}

func (f *file) typeNames() iter.Seq[string] { return slices.Values(f.definedTypes) }

// ownerOfLocal names the function that defines a local, if just one does.
func (f *file) ownerOfLocal(name string) string {
	definition := "%" + ir.QuoteName(name) + " = "
	at := strings.Index(f.m.Source, definition)
	if at < 0 || strings.Contains(f.m.Source[at+1:], definition) {
		return ""
	}
	i, _ := slices.BinarySearchFunc(f.bodies, at, func(b body, at int) int { return cmp.Compare(b.end, at) })
	if i == len(f.bodies) || f.bodies[i].start > at {
		return ""
	}
	return diag.Format("it belongs to %v, and no other function can see it: pass it as an argument, or through memory", f.m.Value(f.bodies[i].function))
}

// Only the first faults of the first bodies get the search for a misspelt intrinsic.
const advisedFaults, advisedBodies = 4, 64

// undefinedCallee reports a function that is called with a type, and not declared.
func (p *parser) undefinedCallee(name ir.Str, at ir.Pos, signature ir.Type, needsDeclaration bool) {
	text := p.M.Text(name)
	finding := p.undefined(at, p.missingGlobal(name))
	if finding.Rule == "" {
		return
	}
	if !strings.HasPrefix(text, "llvm.") {
		p.wantAdvice(finding, undefinedGlobalFact, text)
	}
	if needsDeclaration && signature.Exists() {
		result := signature.Result().String()
		declaration := "declare " + result + " " + p.spell("@", name) + strings.TrimPrefix(signature.String(), result+" ")
		finding.Help = "add `" + declaration + "`"
		if !p.Faults.Silent {
			finding.Guess("declare it", diag.Below(ir.Pos(p.bodies[p.fn.index].end), "\n"+declaration))
		}
	} else if !needsDeclaration && len(p.Faults.Findings) <= advisedFaults && p.fn.index < advisedBodies {
		finding.Help = analysis.IntrinsicAdvice(text, signature)
	}
}

// undefinedNode reports the !N at a position.
func (p *parser) undefinedNode(at ir.Pos) {
	l, sigil := p.Lexer, ""
	l.Seek(int(at))
	if l.Tok == token.Bang {
		sigil = "!"
		l.Next()
	}
	p.undefined(at, diag.Cause{Kind: diag.MissingNode, Name: sigil + l.Text(), Number: l.Number})
}
