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

// Choice is a value of a string attribute, with the releases that take it.
type Choice struct {
	Word     string
	Releases release.Set
}

// Choices lists the values that a release takes, as in `"all" or "none"`.
func Choices(r release.Release, choices ...Choice) string {
	var words []string
	for _, choice := range choices {
		if r.In(choice.Releases) {
			words = append(words, `"`+choice.Word+`"`)
		}
	}
	return Join(words, "or")
}
