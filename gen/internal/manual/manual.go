// Package manual writes the pages of docs/ that are made from the specs.
package manual

import (
	"github.com/llvet/llvet/gen/internal/model"
	"github.com/llvet/llvet/gen/internal/output"
)

const header = "<!-- Generated from spec/ by `make generate`. Do not edit. -->\n\n"

// Pages returns the pages by their paths from the module's root.
func Pages(s *model.Spec) output.Files {
	return output.Files{"docs/reference/rules.md": []byte(header + rules(s)), "docs/reference/releases.md": []byte(header + releases(s))}
}
