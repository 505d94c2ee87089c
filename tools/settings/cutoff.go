package settings

import (
	"context"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/parts"
)

// checkDump is checkPart for a dump of a log. Of one that is cut off it checks what is whole, so that the cut is not taken for the fault of a pass.
func (f *File) checkDump(ctx context.Context, name string, dump parts.Part) (result Result, isCut bool) {
	if !dump.Unclosed {
		result = f.checkPart(ctx, name, dump)
		if !dump.IsLast || !lacksEnd(result.Report, dump) {
			return result, false
		}
	}
	dump.Text, dump.Fragment = dump.Text[:dump.Sure], true
	return f.checkPart(ctx, name, dump), true
}

// lacksEnd reports whether the findings on the last dump of a log are those of a text that ends early.
// LLVM prints no line that it cannot parse, and nothing that it does not define but a global that a pass has removed.
func lacksEnd(report verify.Report, dump parts.Part) bool {
	lastLine := 0
	for line := range parts.Lines(dump.Text) {
		if hasCode(line.Text) {
			lastLine = line.Number
		}
	}
	endsInLine := !strings.HasSuffix(dump.Text, "\n") && !strings.HasSuffix(dump.Text, "\r")
	return slices.ContainsFunc(report.Diagnostics, func(d verify.Diagnostic) bool {
		switch cause := d.Cause.Kind; {
		case d.Severity == verify.Error && d.Line >= lastLine && dump.Sure < len(dump.Text) && (endsInLine || d.Rule == rule.Syntax || d.Rule == rule.StrayText):
			return true
		case dump.Fragment || d.Rule != rule.UndefinedName && d.Rule != rule.UndefinedAttributeGroup:
			return false
		case cause == diag.MissingGlobal:
			return !dump.HasAllGlobals
		default:
			return cause != diag.MissingLocal && cause != diag.MissingType
		}
	})
}

// cutOff is the finding on a dump that is cut off.
func cutOff(dump parts.Part) verify.Diagnostic {
	return verify.Diagnostic{
		Rule: diag.RuleUnreadable, Severity: verify.Error, Span: verify.Span{Line: dump.Heading, Column: 1, EndColumn: 1}, Member: dump.Name,
		Message: "the log is cut off in the dump " + dump.Name + ", so that cannot be checked in full",
		Help:    "save all of the log; if this is all, the pass has removed what the dump lacks, or printing its IR has crashed",
	}
}
