package model

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/gen/internal/specfile"
)

// linkedKind is the kind of the subjects that are a pair of things from two modules.
const linkedKind = "linked"

// LinkedSubjects are the words that may follow "linked". Each is a type of internal/symbols.
var LinkedSubjects = []string{"symbol", "declaration", "comdat", "flag", "requirement", "triple", "layout"}

// IsLinked reports whether the check compares two modules.
func (c *Check) IsLinked() bool {
	return slices.ContainsFunc(c.Subjects, func(subject Subject) bool { return subject.Kind == linkedKind })
}

// wholeModules completes the snippet of an example or, if the check compares modules, those between its lines "---".
func (c *Check) wholeModules(snippets string, fixtures specfile.Map[string]) string {
	if !c.IsLinked() {
		return wholeModule(snippets, fixtures)
	}
	var modules []string
	for snippet := range strings.SplitSeq(snippets, "\n---\n") {
		modules = append(modules, wholeModule(snippet, fixtures))
	}
	return strings.Join(modules, "; ---\n")
}

// shareHelpers gives each built-in pack the helpers that its "helpers-of" asks for.
func (s *Spec) shareHelpers(l *loader) {
	for _, pack := range s.Packs {
		if pack.HelpersOf.Line == 0 {
			continue
		}
		own := len(pack.Helpers)
		for _, helper := range s.Packs[0].Helpers {
			if strings.HasSuffix(helper.Key.File, "/"+pack.HelpersOf.Value) {
				pack.Helpers = append(pack.Helpers, helper)
			}
		}
		if len(pack.Helpers) == own {
			l.Errorf(pack.HelpersOf.Pos, "%s is no file of rules with helpers", pack.HelpersOf.Value)
		}
	}
}

// refuseBuiltinKeys reports what a user's pack cannot have, because it stands on llvet's internals.
func refuseBuiltinKeys(l *loader, pack *Pack) {
	if pack.HelpersOf.Line != 0 {
		l.Errorf(pack.HelpersOf.Pos, "only a built-in pack may have \"helpers-of\"")
	}
	if pack.CallsIf.Line != 0 {
		l.Errorf(pack.CallsIf.Pos, "only a built-in pack may have \"calls-if\"")
	}
	for _, check := range pack.Checks() {
		if check.IsLinked() {
			l.Errorf(check.Pos, "only a built-in pack may compare modules")
		}
	}
}
