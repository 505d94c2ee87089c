package report

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/llvet/llvet/runtime/verify"
)

// GitHub returns a Writer of the workflow commands that GitHub Actions shows as annotations.
func GitHub(w io.Writer) Writer {
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C").Replace
	return each(func(r verify.Report) error {
		var out strings.Builder
		file := Printable(property(filepath.ToSlash(r.File)))
		for _, d := range r.Diagnostics {
			fmt.Fprintf(&out, "::%s file=%s,", d.Severity, file)
			if d.Line != 0 {
				start, end, known := characterColumns(d)
				if !known {
					start, end = d.Column, d.EndColumn
				}
				fmt.Fprintf(&out, "line=%d,col=%d,endColumn=%d,", d.Line, start, end)
			}
			lines := strings.Split(details(d), "\n")
			for i, line := range lines {
				lines[i] = strings.ReplaceAll(Printable(line), "%", "%25")
			}
			fmt.Fprintf(&out, "title=%s::%s\n", property(d.Rule), strings.Join(lines, "%0A"))
		}
		if r.Omitted > 0 {
			fmt.Fprintf(&out, "::notice file=%s::%s\n", file, r.OmittedText())
		}
		if r.AcceptedBy != "" {
			fmt.Fprintf(&out, "::notice file=%s::%s\n", file, r.AcceptedText())
		}
		_, err := io.WriteString(w, out.String())
		return err
	})
}
