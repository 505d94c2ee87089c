package text

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
)

// endFaultyStatement leaves one finding for what is likely one mistake, of those from an index on. Once a line
// has failed, the names in it may be slips too, and its other faults mere misreadings.
func (p *parser) endFaultyStatement(first int) {
	findings := p.Faults.Findings[first:]
	if p.Stopped() && p.fn != nil && strings.HasPrefix(p.Source[p.Start:], "=") && !p.FirstOnLine() {
		p.lostNames++
	}
	if len(findings) < 2 || p.Abandoned {
		return
	}
	kept := findings[:1]
	for _, finding := range findings[1:] {
		switch last := &kept[len(kept)-1]; {
		case !p.onOneLine(last.Pos, finding.Pos):
			kept = append(kept, finding)
		case isMendedAlike(*last, finding):
			last.Fixes[0].Edits = append(last.Fixes[0].Edits, finding.Fixes[0].Edits...)
		case p.Stopped() && (last.Rule == rule.UndefinedName || last.Rule == rule.OperandType && finding.Rule == rule.StrayText):
			*last, p.reported = finding, nil
		case p.Stopped() && last.Rule != rule.OtherRelease, isAboutTypes(*last) && finding.Rule != rule.OtherRelease:
		default:
			kept = append(kept, finding)
		}
	}
	p.Faults.Findings = p.Faults.Findings[:first+len(kept)]
}

// isMendedAlike reports whether two findings have the same safe fix, so that one can make the edits of both.
func isMendedAlike(a, b diag.Finding) bool {
	if a.Rule != b.Rule || len(a.Fixes) != 1 || len(b.Fixes) != 1 {
		return false
	}
	return a.Fixes[0].Safe && b.Fixes[0].Safe && a.Fixes[0].Says == b.Fixes[0].Says
}

func isAboutTypes(finding diag.Finding) bool {
	return finding.Rule == rule.OperandType || finding.Rule == rule.ConstantType || finding.Rule == rule.AttributePosition
}

// longestJoined is how far apart two findings may be, and still be taken for one mistake.
const longestJoined = 1 << 10

func (p *parser) onOneLine(a, b ir.Pos) bool {
	between := p.Source[min(a, b):max(a, b)]
	return len(between) < longestJoined && !strings.ContainsAny(between, "\r\n")
}

// noteLostName is for a statement that fails before it has defined a name.
func (p *parser) noteLostName() {
	if p.FirstOnLine() && p.mayHaveDefined() {
		p.lostNames++
	}
}

// mayHaveDefined reports whether the current statement looks like a definition.
func (p *parser) mayHaveDefined() bool {
	line, _, _ := strings.Cut(p.Source[p.Statement:parse.LineEnd(p.Source, p.Statement)], ";")
	if p.fn == nil {
		return strings.Contains(line, "= ") || strings.Contains(line, "@") && strings.Contains(line, "(")
	}
	mayBeLabel := !strings.Contains(strings.TrimSpace(line), " ")
	return mayBeLabel || strings.Contains(line, "= ")
}

// forgiveSlips drops the findings on names without a definition in lines that could not be read.
func (p *parser) forgiveSlips(findings []diag.Finding) []diag.Finding {
	var failures []ir.Pos
	for _, finding := range findings {
		if finding.Rule == rule.Syntax || finding.Rule == rule.StrayText || finding.Rule == rule.AttributePosition {
			failures = append(failures, finding.Pos)
		}
	}
	slices.Sort(failures)
	return slices.DeleteFunc(findings, func(finding diag.Finding) bool {
		if finding.Rule != rule.UndefinedName {
			return false
		}
		next, _ := slices.BinarySearch(failures, finding.Pos)
		return next < len(failures) && p.onOneLine(finding.Pos, failures[next]) || next > 0 && p.onOneLine(failures[next-1], finding.Pos)
	})
}

// forgiveLostNames drops the findings on names without a definition, if no more are missing than failed statements may have defined.
func forgiveLostNames(findings []diag.Finding, lost int, isMissing func(diag.Finding) bool) []diag.Finding {
	if lost == 0 {
		return findings
	}
	missing := map[diag.Cause]bool{}
	for _, finding := range findings {
		if isMissing(finding) {
			missing[finding.Cause] = true
		}
	}
	if len(missing) > lost {
		return findings
	}
	return slices.DeleteFunc(findings, isMissing)
}

func isMissingLocal(finding diag.Finding) bool { return finding.Cause.Kind == diag.MissingLocal }

func isMissingAtModuleLevel(finding diag.Finding) bool { return finding.Cause.IsMissingAtModuleLevel() }

// skipTo goes on after a failed statement, at the first line that starts another.
func (p *parser) skipTo(startsStatement func() bool) {
	if p.Start > p.Statement && p.FirstOnLine() {
		p.Seek(p.Previous)
	} else {
		p.Seek(parse.LineEnd(p.Source, p.Start))
	}
	for p.Tok != token.End && !startsStatement() {
		p.Seek(parse.LineEnd(p.Source, p.Start))
	}
}
