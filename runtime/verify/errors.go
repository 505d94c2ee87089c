package verify

import "strings"

// Err returns nil if the verdict is valid, and else a [*ReportError].
func (r Report) Err() error {
	if r.Verdict == Valid {
		return nil
	}
	return &ReportError{r}
}

// ReportError is a report whose verdict is not valid.
type ReportError struct{ Report Report }

// Error returns the text of [Report.String], without its last newline.
func (e *ReportError) Error() string { return strings.TrimSuffix(e.Report.String(), "\n") }
