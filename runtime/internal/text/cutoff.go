package text

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
)

// manyNodes is how many numbered nodes must be missing for a file to look cut off between two lines.
const manyNodes = 4

// explainCutOff puts one finding in the place of all those that come from the loss of a file's end.
func (f *file) explainCutOff(findings []diag.Finding) []diag.Finding {
	source := strings.TrimRight(f.m.Source, " \t\r\n")
	lastLine := ir.Pos(parse.LineStart(source, len(source)))
	openBody := f.unclosedBody(findings)
	missing, missingNodes, endsEarly := map[diag.Cause]bool{}, 0, false
	for _, finding := range findings {
		if isMissingAtModuleLevel(finding) && !missing[finding.Cause] {
			missing[finding.Cause] = true
			if finding.Cause.Kind == diag.MissingNode && finding.Cause.Number >= f.nodesEnd {
				missingNodes++
			}
		}
		endsEarly = endsEarly || finding.Pos >= lastLine && finding.Class == diag.Error && finding.Rule != rule.UndefinedName
	}
	endsInLine := endsEarly && !strings.HasSuffix(f.m.Source, "\n")
	cause := diag.Finding{Rule: rule.Syntax, Class: diag.Error, Pos: ir.Pos(len(source)), Help: "write or copy the file again, to its end"}
	switch {
	case openBody != nil && (len(missing) > 0 || endsInLine):
		cause.Message = diag.Format("the file is cut off: it ends inside the body of %v", f.m.Value(openBody.function))
	case endsInLine && (missingNodes > 0 || len(missing) > 1):
		cause.Message = "the file is cut off: it ends in the middle of this line"
	case missingNodes >= manyNodes:
		cause.Rule, cause.Message = rule.UndefinedName, diag.Format("the file lacks the last %d nodes that it uses, so it may be cut off", missingNodes)
		cause.Help = "write or copy the file again, with all its metadata"
	case len(missing) > 1 && len(f.groups) == 0 && f.usesGroups && strings.HasPrefix(source, "; ModuleID"):
		cause.Rule, cause.Message = rule.UndefinedName, "the file is cut off: it lacks functions and all the attribute groups that it uses"
	default:
		return findings
	}
	if len(missing) > 0 {
		first := slices.IndexFunc(findings, isMissingAtModuleLevel)
		cause.Note(findings[first].Pos, diag.Format("the definitions of %s are missing, such as this one's", diag.Count(len(missing), "name")))
	}
	findings = slices.DeleteFunc(findings, func(finding diag.Finding) bool {
		switch {
		case finding.Class == diag.Unchecked:
			return false
		case openBody != nil && int(finding.Pos) >= openBody.start:
			return finding.Rule == rule.UndefinedName || finding.Rule == rule.MissingTerminator || finding.Pos >= lastLine
		}
		return finding.Class == diag.Warning || isMissingAtModuleLevel(finding) || endsInLine && finding.Pos >= lastLine
	})
	return append(findings, cause)
}

// unclosedBody returns the last body if the file ends inside it, or nil.
func (f *file) unclosedBody(findings []diag.Finding) *body {
	if len(f.bodies) == 0 || len(findings) == 0 {
		return nil
	}
	last := &f.bodies[len(f.bodies)-1]
	if last.end < len(f.m.Source) || strings.HasSuffix(f.m.Source, "\n}") {
		return nil
	}
	if f.m.Source[last.end-1] == '}' && strings.Count(f.m.Source[last.start:], "}") > strings.Count(f.m.Source[last.start:], "{") {
		return nil
	}
	return last
}
