package engine

import (
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/diag"
)

// IsEnough reports whether a check may end early with so many errors.
func (o *Options) IsEnough(errors int) bool { return o.EnoughErrors > 0 && errors >= o.EnoughErrors }

// CertainErrors counts the errors that the rest of a check cannot take back. A name may be
// missing only because the end of a later body was guessed wrong.
func CertainErrors(findings []diag.Finding) (count int) {
	for i := range findings {
		if findings[i].Class == diag.Error && findings[i].Rule != rule.UndefinedName {
			count++
		}
	}
	return count
}

// earliestFindings ends a check early. It returns the findings of the first bodies that have
// enough errors, however far other workers have got, and of the headers, which may stand before them.
func (w *worker) earliestFindings(bodies, headers []unit, options Options) (findings []diag.Finding) {
	for errors := 0; !options.IsEnough(errors); bodies = bodies[1:] {
		findings = append(findings, bodies[0].findings...)
		errors += CertainErrors(bodies[0].findings)
	}
	for _, u := range headers {
		w.do(&u)
		findings = append(findings, u.findings...)
	}
	return findings
}
