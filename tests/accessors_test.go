package tests

import (
	"slices"
	"strings"
	"testing"
)

// Rules and programs have one set of names for the parts of instructions and nodes.
func TestRulesAndProgramsShareTheirAccessors(t *testing.T) {
	// These serve only the rules, and instructions.yaml lists them as hidden.
	hidden := []string{"Call.ArgCount", "Call.Attributes", "Call.Fit", "Call.Rest", "VariableRecord.SetsCallFormat"}
	methods := map[string][]string{}
	for _, line := range exportedNames(t) {
		pkg, declared, _ := strings.Cut(line, " ")
		if name, _, isFunction := strings.Cut(declared, ")"); isFunction && strings.Contains(strings.Split(name, "(")[0], ".") {
			methods[pkg] = append(methods[pkg], name)
		}
	}
	ofRules := slices.DeleteFunc(methods["generated/view"], func(name string) bool { return slices.Contains(hidden, strings.TrimSuffix(name, "(")) })
	if len(ofRules) == 0 || !slices.Equal(ofRules, methods["generated/form"]) {
		t.Errorf("rules have %v, but programs %v", ofRules, methods["generated/form"])
	}
}
