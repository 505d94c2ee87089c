package build

import (
	"iter"
	"slices"

	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// MostLanes is the length of the longest vector that is taken apart.
const MostLanes = 1 << 12

// deepest bounds the nesting that is expanded. The printer refuses what is left.
const deepest = 10_000

// Expander turns constant expressions into instructions, along with the constants that hold them.
type Expander struct {
	m      *ir.Module
	filler ir.ValueKind
	emit   func(ir.ValueData, ...ir.Use) ir.Value
	// lacking says of each constant whether it is or holds such an expression.
	lacking []bool
	// made holds the instruction for each constant, since the last Forget.
	made      map[ir.ValueID]ir.Value
	isTooLong bool
}

// NewExpander returns one for some expressions of a loaded module. An aggregate is put together on
// top of a filler, undef or poison. Emit makes an instruction, and places it after those before.
func NewExpander(m *ir.Module, lacked []ir.ValueID, filler ir.ValueKind, emit func(ir.ValueData, ...ir.Use) ir.Value) *Expander {
	holders := map[ir.ValueID][]ir.ValueID{}
	for id := range ir.ValueID(m.Values.Len()) {
		if kind := m.Value(id).Kind(); kind == ir.ExprValue || kind == ir.AggregateValue || kind == ir.SplatValue {
			for _, use := range m.Value(id).UseList() {
				holders[use.Value] = append(holders[use.Value], id)
			}
		}
	}
	lacking := make([]bool, m.Values.Len())
	for pending := slices.Clone(lacked); len(pending) > 0; pending = pending[1:] {
		if id := pending[0]; !lacking[id] {
			lacking[id] = true
			pending = append(pending, holders[id]...)
		}
	}
	return &Expander{m: m, filler: filler, emit: emit, lacking: lacking, made: map[ir.ValueID]ir.Value{}}
}

// Lacks reports whether a value needs instructions.
func (x *Expander) Lacks(v ir.Value) bool { return int(v.ID) < len(x.lacking) && x.lacking[v.ID] }

// LackedUses yields the user and the index of each such operand of an instruction, and of its bundles.
func (x *Expander) LackedUses(inst ir.Value) iter.Seq2[ir.Value, int] {
	return func(yield func(ir.Value, int) bool) {
		users := []ir.Value{inst}
		for _, bundle := range view.AsCall(inst).Bundles().All() {
			users = append(users, bundle)
		}
		for _, user := range users {
			for i, operand := range user.Operands().All() {
				if x.Lacks(operand) && !yield(user, i) {
					return
				}
			}
		}
	}
}

// Forget keeps later operands from using the instructions made so far.
func (x *Expander) Forget() {
	if len(x.made) > 0 {
		x.made = map[ir.ValueID]ir.Value{}
	}
}

// ExpandOperand puts instructions in the place of an operand. It reports false if a splat is too long for that, and stays.
func (x *Expander) ExpandOperand(user ir.Value, i int) bool {
	x.isTooLong = false
	made := x.expand(user.Operand(i), 0)
	user.UseList()[i].Value = made.ID
	return !x.isTooLong
}

func (x *Expander) expand(v ir.Value, depth int) ir.Value {
	if !x.Lacks(v) || depth > deepest {
		return v
	}
	if made, known := x.made[v.ID]; known {
		return made
	}
	operands := slices.Clone(v.UseList())
	for i := range operands {
		operands[i].Value = x.expand(x.m.Used(operands[i]), depth+1).ID
	}
	if v.Kind() == ir.ExprValue {
		x.made[v.ID] = x.emit(*v.Data(), operands...)
	} else {
		x.made[v.ID] = x.assemble(v, operands)
	}
	return x.made[v.ID]
}

// assemble emits the instructions that make a struct, an array or a vector of its parts. A splat has only one.
func (x *Expander) assemble(constant ir.Value, parts []ir.Use) ir.Value {
	t := constant.Type()
	if t.IsScalableVector() || PartCount(t) > max(MostLanes, uint64(len(parts))) {
		x.isTooLong = true
		return constant
	}
	whole := Plain(x.filler, t, 0)
	for i := range PartCount(t) {
		data := ir.ValueData{Op: op.InsertValue, Type: t.ID}
		operands := []ir.Use{{Value: whole.ID}, parts[min(int(i), len(parts)-1)]}
		if t.IsVector() {
			data.Op = op.InsertElement
			operands = append(operands, ir.Use{Value: x.m.AddInt(x.m.IntType(32).ID, 0, i, false)})
		} else {
			data.Imm[view.InsertValueIndicesSlot] = x.m.AddCounted([]uint32{uint32(i)})
		}
		whole = x.emit(data, operands...)
	}
	return whole
}
