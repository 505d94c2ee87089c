package diag

import (
	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/release"
)

// AttributePositions is the help for a misplaced attribute: where a release lets it stand.
func AttributePositions(kind attr.Kind, r release.Release) string {
	var places []string
	for position := range attr.InGroup {
		if r.In(kind.On(position)) {
			places = append(places, position.String())
		}
	}
	help := "it may stand on " + Join(places, "or")
	if len(places) == 1 && r.In(kind.On(attr.OnFunction)) {
		help += ", after the list of parameters"
	}
	return help
}
