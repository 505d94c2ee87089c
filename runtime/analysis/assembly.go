package analysis

import (
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// ConstraintList is what the constraints of inline assembly ask of its call.
type ConstraintList struct {
	// Results counts the outputs that are not indirect.
	Results, Labels int
	// Indirect says, for each argument, whether its constraint is indirect.
	Indirect []bool
	// Fault says what is wrong with the constraint Faulty, or is "".
	Faulty, Fault string

	serial uint32
	asm    ir.ValueID
	// alternatives holds how many each constraint has so far, or 0 if it is no output.
	alternatives []int
	// tied finds the input that is tied to an output, in an alternative or (as -1) as a whole.
	tied             map[[2]int]int
	inputs, clobbers bool
}

var constraintCache = ir.NewCache[ConstraintList]()

// Constraints reads the constraints of inline assembly. The result is good until the next call.
func Constraints(asm ir.Value) *ConstraintList {
	m := asm.Module()
	l := constraintCache.Of(m)
	if l.asm == asm.ID && l.serial == m.Body.Serial {
		return l
	}
	*l = ConstraintList{serial: m.Body.Serial, asm: asm.ID, Indirect: l.Indirect[:0], alternatives: l.alternatives[:0]}
	if asm.Text() != "" {
		for text := range strings.SplitSeq(asm.Text(), ",") {
			l.Faulty, l.Fault = text, l.add(m, text)
			if l.Fault != "" {
				break
			}
		}
	}
	return l
}

// add reads one constraint, and returns its fault.
func (l *ConstraintList) add(m *ir.Module, text string) string {
	rest, clobber := strings.CutPrefix(text, "~")
	output, label := strings.HasPrefix(text, "="), strings.HasPrefix(text, "!") && m.Has(release.AsmLabels)
	if output || label {
		rest = text[1:]
	}
	if clobber && !strings.HasPrefix(rest, "{") {
		return "must name what it clobbers in braces"
	}
	rest, indirect := strings.CutPrefix(rest, "*")
	codes := strings.TrimLeft(rest, "&%")
	modifiers := rest[:len(rest)-len(codes)]
	switch {
	case codes == "" || codes[0] == '#' || codes[0] == '*':
		return "lacks a code such as r or m"
	case strings.Count(modifiers, "%") > 1 || strings.Count(modifiers, "&") > 1:
		return "repeats a modifier"
	case strings.Contains(modifiers, "&") && !output:
		return "has &, which is for outputs"
	case output && (l.inputs || l.clobbers || l.Labels > 0):
		return "is an output, and must come before all other constraints"
	case !clobber && l.clobbers:
		return "must come before the clobbers"
	}
	if fault := l.readCodes(m, codes, !output && !clobber && !label); fault != "" {
		return fault
	}
	l.alternatives = append(l.alternatives, 0)
	switch {
	case clobber:
		l.clobbers = true
	case label:
		l.Labels++
	case output && !indirect:
		l.Results++
	default:
		l.Indirect, l.inputs = append(l.Indirect, indirect), l.inputs || !output
	}
	if output {
		l.alternatives[len(l.alternatives)-1] = 1 + strings.Count(codes, "|")
	}
	return ""
}

func (l *ConstraintList) readCodes(m *ir.Module, codes string, input bool) string {
	alternative := -1
	if strings.Contains(codes, "|") {
		alternative = 0
	}
	for codes != "" {
		size := 1
		switch first := codes[0]; {
		case first == '{':
			size = strings.IndexByte(codes, '}') + 1
			if size == 0 {
				return "lacks a closing brace"
			}
		case first == '|':
			alternative++
		case first == '^':
			size = 3
		case first == '@' && len(codes) > 1 && m.Has(release.AsmCountedCodes):
			size = 2 + int(codes[1]-'0')
		case first >= '0' && first <= '9':
			size = len(codes) - len(strings.TrimLeft(codes, "0123456789"))
			number, _ := strconv.ParseInt(codes[:size], 10, 64)
			if fault := l.tie(int(uint32(number)), alternative, input); fault != "" {
				return fault
			}
		}
		if size > len(codes) {
			return "ends in the middle of a code"
		}
		codes = codes[size:]
	}
	return ""
}

// tie makes the constraint being read share its place with an output.
func (l *ConstraintList) tie(output, alternative int, input bool) string {
	own, key := len(l.alternatives), [2]int{output, alternative}
	earlier, taken := l.tied[key]
	switch {
	case !input || output >= own || l.alternatives[output] == 0:
		return "has a number, which only an input may have, and which must be that of an output"
	case alternative >= l.alternatives[output] || alternative >= 0 && l.alternatives[output] == 1:
		return "has more alternatives than its output"
	case taken && (earlier != own || alternative >= 0):
		return "names an output that is already tied to an input"
	case l.tied == nil:
		l.tied = map[[2]int]int{}
	}
	l.tied[key] = own
	return ""
}

// RepeatedTargets returns the targets of a callbr that it has named before.
func RepeatedTargets(inst view.Call) (found []ir.Value) {
	seen := map[ir.ValueID]bool{inst.Normal().ID: true}
	for _, target := range inst.Indirect().All() {
		if seen[target.ID] {
			found = append(found, target)
		}
		seen[target.ID] = true
	}
	return found
}

// UnpassedTargets returns the indirect targets of a callbr whose addresses are not among its arguments.
func UnpassedTargets(inst view.Call) (found []ir.Value) {
	m, passed := inst.Module(), map[string]bool{}
	name := func(v ir.Value) string {
		if m.Bitcode && v.IsBlock() {
			return strconv.Itoa(v.Index())
		} else if v.Text() == "" {
			return strconv.Itoa(int(v.Data().Name.Offset))
		}
		return "%" + v.Text()
	}
	for _, arg := range inst.Args().All() {
		if arg.Kind() == ir.BlockAddressValue && arg.Operand(0).Is(m.Function().Value) {
			passed[name(arg)] = true
		}
	}
	for _, target := range inst.Indirect().All() {
		if !passed[name(target)] {
			found = append(found, target)
		}
	}
	return found
}
