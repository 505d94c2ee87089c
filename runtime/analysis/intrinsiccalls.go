package analysis

import (
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

type firstUsers struct {
	serial uint32
	of     map[ir.ValueID]ir.ValueID
}

var firstUsersCache = ir.NewCache[firstUsers]()

// EarlierUser returns the first instruction of this body for which it was asked about the same subject.
func EarlierUser(inst view.Call, subject ir.Value) []ir.Value {
	m := inst.Module()
	users := firstUsersCache.Of(m)
	if users.of == nil || users.serial != m.Body.Serial {
		*users = firstUsers{m.Body.Serial, map[ir.ValueID]ir.ValueID{}}
	}
	if first, seen := users.of[subject.ID]; seen && first != inst.ID {
		return []ir.Value{m.Value(first)}
	}
	users.of[subject.ID] = inst.ID
	return nil
}

const escapeFact, recoveryFact = "escaped locals", "recovered local"

// EarlierEscape notes how many locals a call lets escape, and returns the call that has done so before it.
func EarlierEscape(inst view.Call) []ir.Value {
	m := inst.Module()
	m.Facts = append(m.Facts, ir.Fact{Kind: escapeFact, Subject: m.Body.Function, Number: uint64(inst.ArgCount())})
	return EarlierUser(inst, m.Function().Value)
}

// UndefinedParent returns the parent of a call that recovers a local unless it is
// a function with a body. Otherwise it notes the index, for LostLocals.
func UndefinedParent(inst view.Call, parent, index ir.Value) []ir.Value {
	fn := Origin(parent).AsFunction()
	if fn.IsDeclaration() {
		return []ir.Value{parent}
	}
	m := inst.Module()
	m.Facts = append(m.Facts, ir.Fact{Kind: recoveryFact, At: index.Pos(), Subject: fn.ID, Number: index.Uint()})
	return nil
}

// LostLocal is a recovery of a local that its parent does not let escape.
type LostLocal struct {
	ir.Fact
	Escaped uint64
}

// LostLocals returns those of the module.
func LostLocals(m *ir.Module) (found []LostLocal) {
	escaped := map[ir.ValueID]uint64{}
	for _, fact := range m.Facts {
		if fact.Kind == escapeFact {
			escaped[fact.Subject] = fact.Number
		}
	}
	for _, fact := range m.Facts {
		if fact.Kind == recoveryFact && fact.Number >= escaped[fact.Subject] {
			found = append(found, LostLocal{fact, escaped[fact.Subject]})
		}
	}
	return found
}

// Declarations returns the functions that are one intrinsic.
func Declarations(m *ir.Module, intrinsic string) (found []ir.Global) {
	for global := range m.AllGlobals() {
		if global.Intrinsic() == intrinsic {
			found = append(found, global)
		}
	}
	return found
}

// AttributeNamed returns the attribute that the module's release spells so, or 0.
func AttributeNamed(m *ir.Module, keyword string) attr.Kind {
	if kind := attr.Named(keyword); m.Has(kind.Releases()) {
		return kind
	}
	return 0
}

// BadSteps returns the first of the indices that leads nowhere in t, if there is one.
func BadSteps(t ir.Type, indices ir.Operands) []BadIndex {
	for _, index := range indices.All() {
		inner := t.Element()
		if t.IsStruct() && index.IsInt() {
			inner = t.Member(int(index.Uint()))
		}
		if !inner.Exists() || !index.Type().IsInt() {
			return []BadIndex{{index, t}}
		}
		t = inner
	}
	return nil
}

// SoleSource returns the terminator that leads to a block, if there is only one.
func SoleSource(block ir.Value) ir.Value {
	m, edges := block.Module(), block.Predecessors()
	if len(edges) == 0 || slices.ContainsFunc(edges, func(edge ir.Edge) bool { return edge.Block != edges[0].Block }) {
		return m.Value(0)
	}
	return m.Block(edges[0].Block).Terminator()
}

// ArgumentsWith counts the arguments to which a call or its callee gives an attribute.
func ArgumentsWith(inst view.Call, kind attr.Kind) (count int) {
	for i := range inst.ArgCount() {
		if inst.Attributes().Param(i).Has(kind) || inst.Function().Attributes().Param(i).Has(kind) {
			count++
		}
	}
	return count
}

// longestReturnChain ends a walk round calls that return each other in unreachable code.
const longestReturnChain = 100

// Origin returns the pointer under casts, and under calls that have it as their `returned` argument.
func Origin(pointer ir.Value) ir.Value {
	for range longestReturnChain {
		pointer = pointer.StripCasts()
		call := view.AsCall(pointer)
		index := call.Attributes().ParamWith(attr.Returned)
		if index < 0 {
			index = call.Function().Attributes().ParamWith(attr.Returned)
		}
		if !call.Arg(index).Exists() {
			break
		}
		pointer = call.Arg(index)
	}
	return pointer
}
