package analysis

import (
	"encoding/binary"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/runtime/ir"
)

// Repeats returns the operands of a tuple, among every second one from first, that equal an earlier one.
// It compares strings by their text and integers by their value.
func Repeats(tuple ir.Metadata, first int) (found []ir.Metadata) {
	type key struct {
		text   string
		number uint64
	}
	seen := map[key]bool{}
	for i := first; i < tuple.Len(); i += 2 {
		operand := tuple.At(i)
		k := key{operand.Text(), operand.Uint()}
		if seen[k] {
			found = append(found, operand)
		}
		seen[k] = true
	}
	return found
}

// FlagEntry is a module flag and its place in the list.
type FlagEntry struct {
	ir.Metadata
	Place int
}

var flagTables = ir.NewCache[map[string]FlagEntry]()

// FirstFlag returns the first module flag with a key that is not a requirement.
func FirstFlag(m *ir.Module, key string) FlagEntry {
	table := flagTables.Of(m)
	if *table == nil {
		*table = map[string]FlagEntry{}
		for _, flag := range Flags(m) {
			if _, taken := (*table)[flag.At(1).Text()]; !taken && flag.At(1).Is(mdkind.MDString) && flag.At(0).Uint() != uint64(enum.BehaviorRequire) {
				(*table)[flag.At(1).Text()] = flag
			}
		}
	}
	if flag, known := (*table)[key]; known {
		return flag
	}
	return FlagEntry{Metadata: m.Metadata(0)}
}

// Flags lists the module flags.
func Flags(m *ir.Module) (flags []FlagEntry) {
	for flag := range m.NamedNodes("llvm.module.flags") {
		flags = append(flags, FlagEntry{flag, len(flags)})
	}
	return flags
}

// uniquer gives equal tuples one representative, as LLVM merges them, in linear time.
type uniquer struct {
	chosen  map[ir.MetadataID]ir.MetadataID
	byShape map[string]ir.MetadataID
	buffer  []byte
}

func (u *uniquer) unique(node ir.Metadata) ir.Metadata {
	type frame struct {
		node ir.Metadata
		next int
	}
	if id, known := u.chosen[node.ID]; known {
		return node.Module().Metadata(id)
	}
	stack := make([]frame, 0, 8)
	open := func(node ir.Metadata) {
		if node.Is(mdkind.AnyNode) && u.chosen[node.ID] == 0 {
			// A node that is met again while it is open is in a cycle, and stands for itself there.
			u.chosen[node.ID] = node.ID
			if node.Is(mdkind.MDTuple) && !node.IsDistinct() {
				stack = append(stack, frame{node: node})
			}
		}
	}
	open(node)
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		top.next++
		if top.next <= top.node.Len() {
			open(top.node.At(top.next - 1))
			continue
		}
		shape := u.shape(top.node)
		first := u.byShape[string(shape)]
		if first == 0 {
			u.byShape[string(shape)] = top.node.ID
		} else {
			u.chosen[top.node.ID] = first
		}
		stack = stack[:len(stack)-1]
	}
	return node.Module().Metadata(u.chosen[node.ID])
}

// shape returns bytes that are equal for equal tuples. They are good until the next call.
func (u *uniquer) shape(tuple ir.Metadata) []byte {
	shape := u.buffer[:0]
	for _, operand := range tuple.All() {
		identity, text := uint64(0), operand.Text()
		if operand.Is(mdkind.AnyNode) {
			identity = uint64(u.chosen[operand.ID])
		} else if operand.IsInt() {
			identity = uint64(operand.Value().Type().Bits())
		} else if operand.Is(mdkind.MDValue) {
			text = operand.Value().Typed()
		}
		for _, number := range [...]uint64{uint64(operand.Kind()), identity, operand.Uint(), uint64(len(text))} {
			shape = binary.AppendUvarint(shape, number)
		}
		shape = append(shape, text...)
	}
	u.buffer = shape
	return shape
}
