package engine

import (
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// applyReach adjusts a finding to how its subject is reached, and reports whether it
// counts. LLVM verifies a module that has the right debug info version, strips
// the debug info if that is missing or broken, and verifies what is left.
func (w *worker) applyReach(finding *diag.Finding, level level) bool {
	switch {
	case finding.Class != diag.DebugInfo:
	case !w.m.Has(release.DroppedDebugInfo):
		finding.Class = diag.Error
	case level == kept:
		finding.Class = diag.Error
		finding.Note(0, "LLVM cannot drop this with the debug info, because other metadata leads to it")
	}
	return level == kept || level == debugOnly && w.keepsDebugInfo
}

// applyReachSince adjusts the newest findings, and drops those that do not count.
func (w *worker) applyReachSince(first int, level level) {
	count := first
	for _, finding := range w.faults.Findings[first:] {
		if w.applyReach(&finding, level) {
			w.faults.Findings[count] = finding
			count++
		}
	}
	w.faults.Findings = w.faults.Findings[:count]
}

// gather joins the findings of all units. Every shared node has been checked,
// whether or not it is reached.
func gather(workers []*worker, units []unit, findings []diag.Finding) []diag.Finding {
	w := workers[0]
	var known *reach
	reached := func() *reach {
		if known == nil {
			known = reachOf(workers)
		}
		return known
	}
	add := func(finding diag.Finding, level level) {
		if w.applyReach(&finding, level) {
			findings = append(findings, finding)
		}
	}
	count := 0
	for i := range units {
		count += len(units[i].findings)
	}
	findings = slices.Grow(findings, count)
	for i := range units {
		for j, finding := range units[i].findings {
			switch {
			case j < len(units[i].nodes):
				add(finding, reached().levels[units[i].nodes[j]])
			case finding.Class == diag.DebugInfo:
				add(finding, debugOnly)
			default:
				add(finding, kept)
			}
		}
	}
	if w.tracksReach {
		for _, holder := range reached().holders {
			add(*reportHolder(new(diag.List), holder), reached().levels[holder.ID])
		}
	}
	if !hasClass(findings, diag.Error) && (!w.keepsDebugInfo || hasClass(findings, diag.DebugInfo)) {
		for unit := range w.m.NamedNodes("llvm.dbg.cu") {
			if !w.tracksReach {
				w.needsReach.Store(true)
			} else if unit.Is(mdkind.DICompileUnit) && reached().levels[unit.ID] == kept {
				findings = append(findings, strandedUnit(unit, w.keepsDebugInfo))
			}
		}
	}
	return findings
}

func hasClass(findings []diag.Finding, class diag.Class) bool {
	return slices.ContainsFunc(findings, func(f diag.Finding) bool { return f.Class == class })
}

func reportHolder(faults *diag.List, holder ir.Metadata) *diag.Finding {
	finding := faults.Add(rule.DebugLocationHolder, diag.DebugInfo, holder.Pos(), "this node holds a !DILocation, but is reached from something other than !dbg or !llvm.loop")
	finding.Help = "attach a copy without the location there"
	return finding
}

func strandedUnit(unit ir.Metadata, hasVersion bool) diag.Finding {
	finding := diag.Finding{
		Rule: rule.DebugUnitListed, Class: diag.Error, Pos: unit.Pos(), Help: "mend the debug info",
		Message: "LLVM strips the debug info with !llvm.dbg.cu, but other metadata still leads to this compile unit",
	}
	if !hasVersion {
		finding.Help = `keep the debug info with the module flag !{i32 2, !"Debug Info Version", i32 3}`
	}
	return finding
}
