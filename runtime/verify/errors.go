package verify

import (
	"fmt"
	"strings"
)

// Err returns nil if the verdict is valid, and else a [*ReportError].
func (r Report) Err() error {
	if r.Verdict == Valid {
		return nil
	}
	return &ReportError{r}
}

// ReportError is a report whose verdict is not valid.
type ReportError struct{ Report Report }

func (e *ReportError) Error() string {
	var lines []string
	for _, d := range e.Report.Diagnostics {
		lines = append(lines, fmt.Sprintf("%s [%s]", d.Message, d.Rule))
	}
	return strings.Join(lines, "\n")
}
