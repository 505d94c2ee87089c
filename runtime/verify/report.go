package verify

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/internal/edits"
)

// Verdict is what LLVM does with a module.
type Verdict string

// The verdicts, from the best.
const (
	// Valid means that LLVM accepts the module. It may have warnings.
	Valid Verdict = "valid"
	// DebugInfoDropped means that LLVM accepts it, but throws its broken debug info away.
	DebugInfoDropped Verdict = "debug-info-dropped"
	// Invalid means that LLVM refuses it.
	Invalid Verdict = "invalid"
	// Unchecked means that llvet could not tell.
	Unchecked Verdict = "unchecked"
)

// Accepted reports whether LLVM takes the module, with or without its debug info.
func (v Verdict) Accepted() bool { return v == Valid || v == DebugInfoDropped }

// IsWorseThan reports whether a verdict comes after another in their list.
func (v Verdict) IsWorseThan(other Verdict) bool {
	return slices.Index(verdicts[:], v) > slices.Index(verdicts[:], other)
}

// Severity says whether a diagnostic keeps a module from being accepted.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Report is the result for one input. It shares no memory with the input.
type Report struct {
	File    string  `json:"file"`
	LLVM    string  `json:"llvm"`
	Verdict Verdict `json:"verdict"`
	// Diagnostics is in file order, and never nil.
	Diagnostics []Diagnostic `json:"diagnostics"`
	// Omitted counts the diagnostics past Options.MaxDiagnostics.
	Omitted int `json:"omitted,omitempty"`
	// AcceptedBy names another release for which the input was checked and is Valid. It
	// needs Options.TryOtherRelease, and its absence does not mean that there is none.
	AcceptedBy string `json:"acceptedBy,omitempty"`
}

// Diagnostic is one fault.
type Diagnostic struct {
	Rule     string   `json:"rule"`
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	Span
	// Member names the module inside an archive or a file of several.
	Member   string `json:"member,omitempty"`
	Function string `json:"function,omitempty"`
	Block    string `json:"block,omitempty"`
	// Instruction is the instruction as text, for a fault in bitcode or in an edited module.
	Instruction string `json:"instruction,omitempty"`
	// Source is the front end's file, line and column, from the instruction's !dbg.
	Source string `json:"source,omitempty"`
	// Caller is the file and line of the Go call that has edited what is at fault.
	Caller string `json:"caller,omitempty"`
	Help   string `json:"help,omitempty"`
	Notes  []Note `json:"notes,omitempty"`
	// Fixes are the ways to mend a text file, the likeliest first. At most one of them is to be applied.
	Fixes []Fix `json:"fixes,omitempty"`
	// Excerpt is the text around the fault.
	Excerpt Excerpt `json:"-"`
	// Needs, for a spelling of other releases, holds those that have it.
	Needs release.Set `json:"-"`
	// Cause tells some faults of a rule from its others.
	Cause diag.Cause `json:"-"`
}

// Span is a token of a text file. Lines count from 1, and so do columns, in
// bytes; EndColumn is the one after the token. In bitcode all are 0.
type Span struct {
	Line      int `json:"line,omitempty"`
	Column    int `json:"column,omitempty"`
	EndColumn int `json:"endColumn,omitempty"`
}

// Note is evidence for a diagnostic, and may have a place of its own.
type Note struct {
	Message string `json:"message"`
	Span
	// Caller is as that of a Diagnostic.
	Caller string `json:"caller,omitempty"`
}

// Excerpt is a line cut into the token at fault and what stands around it. A long line is clipped.
type Excerpt struct {
	Before, Token, After string
}

var verdicts = [...]Verdict{diag.Warning: Valid, diag.DebugInfo: DebugInfoDropped, diag.Error: Invalid, diag.Unchecked: Unchecked}

// newReport orders findings, drops repeats, and finds the lines of those that it keeps.
// It stops short if the context ends.
func newReport(ctx context.Context, name string, x *locator, findings []diag.Finding, options Options) Report {
	report := Report{File: name, LLVM: options.Release.String(), Verdict: Valid, Diagnostics: []Diagnostic{}}
	if len(findings) == 0 {
		return report
	}
	worst := slices.MaxFunc(findings, func(a, b diag.Finding) int { return cmp.Compare(a.Class, b.Class) }).Class
	report.Verdict = verdicts[worst]
	for i := range findings {
		if ctx.Err() != nil {
			return report
		}
		if finding := &findings[i]; finding.Near != "" && x.isInText(finding.Pos) {
			finding.Pos = x.find(finding.Pos, finding.Near)
		}
	}
	findings = distinct(findings, options.unwanted())
	findings, report.Omitted = keepWorst(findings, options.MaxDiagnostics, func(f diag.Finding) diag.Class { return f.Class })
	text := edits.In(x.source, options.Release)
	for _, finding := range findings {
		if ctx.Err() != nil {
			return report
		}
		d := Diagnostic{
			Rule: finding.Rule, Severity: Warning, Message: strings.Clone(finding.Message), Help: strings.Clone(finding.Help),
			Member: finding.Member, Function: strings.Clone(finding.Function), Block: strings.Clone(finding.Block),
			Instruction: strings.Clone(finding.Instruction), Source: strings.Clone(finding.Source), Needs: finding.Needs,
		}
		d.Cause = finding.Cause
		d.Cause.Name = strings.Clone(d.Cause.Name)
		if finding.Class >= diag.Error {
			d.Severity = Error
		}
		if finding.Rule != diag.RuleInternal {
			at := x.locate(finding.Pos)
			d.Span, d.Excerpt, d.Caller = at.Span, at.excerpt, at.caller
		}
		if d.Line != 0 && x.edited == nil {
			d.Fixes = fixesOf(finding, d.Excerpt.Token, x.source, text)
		}
		for _, note := range finding.Notes {
			var at place
			if note.Pos != 0 {
				at = x.locate(note.Pos)
			}
			d.Notes = append(d.Notes, Note{Message: strings.Clone(note.Text), Span: at.Span, Caller: at.caller})
		}
		report.Diagnostics = append(report.Diagnostics, d)
	}
	return report
}

// keepWorst cuts a list to a length, unless that is 0. It leaves out the last of the mildest
// class first, so what decides the verdict is the last to go.
func keepWorst[T any](list []T, most int, class func(T) diag.Class) (kept []T, omitted int) {
	if most <= 0 || len(list) <= most {
		return list, 0
	}
	var room [len(verdicts)]int
	for _, item := range list {
		room[class(item)]++
	}
	for left, c := most, len(room)-1; c >= 0; c-- {
		room[c] = min(room[c], left)
		left -= room[c]
	}
	return slices.DeleteFunc(list, func(item T) bool {
		room[class(item)]--
		return room[class(item)] < 0
	}), len(list) - most
}

func inFileOrder(a, b diag.Finding) int {
	return cmp.Or(cmp.Compare(a.Pos, b.Pos), cmp.Compare(b.Class, a.Class))
}

// distinct sorts findings, and keeps one for each mistake: the first and worst at each position.
func distinct(findings []diag.Finding, disabled []string) []diag.Finding {
	findings = slices.DeleteFunc(findings, func(f diag.Finding) bool { return f.Class == diag.Warning && slices.Contains(disabled, f.Rule) })
	slices.SortStableFunc(findings, inFileOrder)
	said := map[string]bool{}
	kept := findings[:0]
	for _, finding := range findings {
		if last := len(kept) - 1; last >= 0 && kept[last].Pos == finding.Pos &&
			(kept[last].Message == finding.Message || kept[last].Class != diag.Warning && finding.Pos != 0) || finding.Once && said[finding.Message] {
			continue
		}
		kept = append(kept, finding)
		if finding.Once {
			said[finding.Message] = true
		}
	}
	return kept
}
