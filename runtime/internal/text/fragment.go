package text

import (
	"context"
	"slices"

	"github.com/llvet/llvet/generated/release"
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

// needModule lists the rules that take for absent what a fragment may have left with its module.
var needModule = []string{"undefined-attribute-group"}

// CheckFragment is Check for a text that need not define the names of the module level that it uses.
func CheckFragment(ctx context.Context, source string, r release.Release, options engine.Options) []diag.Finding {
	// The findings on missing names would end such a check.
	options.VerdictOnly = false
	options.Packs = append(slices.Clip(options.Packs), &pack.Pack{Name: fragmentPack, Body: dominanceOfAll(options.Packs[0])})
	findings := Check(ctx, withoutMissingAttachments(source, r), r, options)
	return slices.DeleteFunc(findings, func(f diag.Finding) bool { return f.Rule == trusted || slices.Contains(needModule, f.Rule) })
}

func (f *file) isFragment() bool {
	return slices.ContainsFunc(f.options.Packs, func(p *pack.Pack) bool { return p.Name == fragmentPack })
}

// trustMissingNames keeps the findings on such names from being taken for the signs of a file that is cut off.
func trustMissingNames(findings []diag.Finding) {
	for i, finding := range findings {
		if isMissingAtModuleLevel(finding) {
			findings[i].Rule = trusted
		}
	}
}

// dominanceOfAll holds the results of the instructions that rules pass over to LLVM's rule
// of dominance too, which needs to know no more of them than their place.
func dominanceOfAll(llvm *pack.Pack) func(*diag.List, *ir.Module, ir.Global) {
	return func(faults *diag.List, m *ir.Module, fn ir.Global) {
		if slices.ContainsFunc(faults.Findings, func(f diag.Finding) bool { return f.Class == diag.Error && !isMissingAtModuleLevel(f) }) {
			return
		}
		passedOver := slices.DeleteFunc(slices.Clone(m.Body.Insts), func(id ir.ValueID) bool { return !m.Value(id).IsBroken() })
		if len(passedOver) == 0 {
			return
		}
		setBroken := func(broken bool) {
			for _, id := range passedOver {
				m.Value(id).Data().Broken = broken
			}
		}
		var found diag.List
		setBroken(false)
		llvm.Body(&found, m, fn)
		setBroken(true)
		faults.Findings = append(faults.Findings, slices.DeleteFunc(found.Findings, func(f diag.Finding) bool { return f.Rule != dominance })...)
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
