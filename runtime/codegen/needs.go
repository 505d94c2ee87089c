package codegen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/targets"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Gap says why the code generator cannot compile something.
type Gap struct {
	// Why follows the name of the thing in a message: "needs the feature avx, which x86-64 lacks".
	Why string
	// Remedy names the features or CPUs to choose, or is "" if none will do.
	Remedy string
}

// Gaps returns the gap, if there is one, for an operation of the tables in the function being checked.
func Gaps(m *ir.Module, operation string) []Gap {
	s := stateOf(m)
	return s.gaps(m, s.need(operation))
}

// need returns nil for an operation that is not known to need anything.
func (s *state) need(operation string) *targets.Need {
	if s.table == nil {
		return nil
	}
	words, found := lookUp(s.table.Operations, operation)
	if !found {
		return nil
	}
	index, _ := strconv.Atoi(words)
	return &s.table.Needs[index]
}

func (s *state) gaps(m *ir.Module, need *targets.Need) []Gap {
	if need == nil {
		return nil
	}
	if *need == (targets.Need{}) {
		if m.Release < s.table.Surveyed {
			// Code generators come to refuse what they once passed over.
			return nil
		}
		return []Gap{{Why: "cannot be compiled for " + s.table.Title}}
	}
	mc := s.machine(m)
	switch {
	case mc == nil:
		return nil
	case need.CPUs != "" && !hasWord(need.CPUs, CPU(m)):
		return mc.cpuGaps(need, CPU(m))
	case mc.version != 0 && mc.version < versionOf(s.table, need.Version):
		return []Gap{{
			Why:    fmt.Sprintf("needs %s, and this function has %s%d", need.Version, s.table.Versions, mc.version),
			Remedy: fmt.Sprintf("turn on the feature +%s or a later one", need.Version),
		}}
	case need.CPUs != "":
		return nil
	}
	return mc.featureGaps(need, CPU(m))
}

// mostCPUs is how many a remedy names.
const mostCPUs = 4

func (mc *machine) cpuGaps(need *targets.Need, cpu string) []Gap {
	if mc.extended {
		return nil
	}
	gap, cpus := Gap{Why: "cannot be compiled for " + cpu}, strings.Fields(need.CPUs)
	if need.Features != "" {
		gap.Why = fmt.Sprintf("needs the feature %s, which %s lacks", need.Features, cpu)
	}
	if len(cpus) > mostCPUs {
		// Those that follow it in the order of names are mostly its successors.
		next := slices.IndexFunc(cpus, func(other string) bool { return len(other) == len(cpu) && other > cpu })
		cpus = cpus[min(max(next, 0), len(cpus)-mostCPUs):][:mostCPUs]
	}
	gap.Remedy = "compile for a CPU that has it, such as " + diag.Join(cpus, "or")
	return []Gap{gap}
}

func (mc *machine) featureGaps(need *targets.Need, cpu string) []Gap {
	var missing, flags []string
	for choice := range strings.FieldsSeq(need.Features) {
		met := false
		for feature := range strings.SplitSeq(choice, "|") {
			met = met || mc.has[feature]
		}
		if !met {
			features := strings.Split(choice, "|")
			missing, flags = append(missing, diag.Join(features, "or")), append(flags, "+"+features[0])
		}
	}
	if missing == nil {
		return nil
	}
	gap := Gap{
		Why:    fmt.Sprintf("needs the feature %s, which this function lacks on %s", strings.Join(missing, " and the feature "), cpu),
		Remedy: fmt.Sprintf(`add %s to the function's "target-features"`, strings.Join(flags, ",")),
	}
	if need.Example != "" {
		gap.Remedy += ", or compile for a CPU such as " + need.Example
	}
	return []Gap{gap}
}
