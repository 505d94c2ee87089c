package upgrade

import (
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/analysis"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/ir"
)

// widenStructorLists makes anew the lists of constructors and destructors whose entries lack the pointer to data.
func (u *upgrader) widenStructorLists() {
	m := u.m
	for list := range m.AllGlobals() {
		if !records.IsShortStructorList(list) {
			continue
		}
		old, data := list.ValueType().Element(), build.Plain(ir.NullValue, m.IntType(8).PointerIn(0), list.Pos())
		entry := m.StructType(false, []ir.TypeID{old.Member(0).ID, old.Member(1).ID, data.Type().ID})
		var entries []ir.Use
		for _, short := range list.Initializer().Operands().All() {
			fields := []ir.Use{{Value: fieldOf(short, 0).ID}, {Value: fieldOf(short, 1).ID}, {Value: data.ID}}
			entries = append(entries, ir.Use{Value: m.AddAggregate(entry.ID, list.Pos(), fields)})
		}
		array := entry.Array(uint64(len(entries)))
		header := build.Header{Kind: ir.VariableValue, At: list.Pos(), Symbol: list.Data().Name}
		header.GlobalData = ir.GlobalData{Name: list.Name(), ValueType: array.ID, Linkage: list.Linkage(), Defined: true}
		header.Operands[ir.GlobalOperandInitializer].Value = m.AddAggregate(array.ID, list.Pos(), entries)
		widened := build.Global(m, &header, 0)
		u.edits.Replace(list.Value, widened.Value)
		u.dropped[list.ID] = true
	}
}

// fieldOf returns one of a constant struct, which may be all zeros or undefined.
func fieldOf(whole ir.Value, i int) ir.Value {
	switch t := whole.Type().Member(i); {
	case whole.Kind() == ir.AggregateValue:
		return whole.Operand(i)
	case whole.IsUndef():
		return build.Plain(whole.Kind(), t, whole.Pos())
	default:
		return build.Zero(t, whole.Pos())
	}
}

// listLinkerOptions copies the options of an old module flag into the named list that has them now, unless there is one.
func (u *upgrader) listLinkerOptions() {
	flag, name := records.LinkerOptions()[0], records.LinkerOptions()[1]
	options := u.m.Flag(flag)
	if !options.Is(mdkind.MDTuple) || slices.ContainsFunc(u.m.Named, func(list ir.NamedMetadata) bool { return list.Name == name }) {
		return
	}
	list := ir.NamedMetadata{Name: name, At: options.Pos()}
	for _, option := range options.All() {
		if option.Is(mdkind.AnyNode) {
			list.Nodes = append(list.Nodes, option.ID)
		}
	}
	u.m.Named = append(u.m.Named, list)
}

// retainLocals moves what belongs to a function from the lists of its compile unit to the end of its own retained nodes.
func (u *upgrader) retainLocals() {
	// An overlay remembers the subprograms of scopes. It sees no new list, so all are made at the end.
	overlay := u.m.Fork()
	kept, retained, isMoved := map[field][]uint32{}, map[ir.MetadataID][]uint32{}, map[ir.MetadataID]bool{}
	for _, slot := range records.ListsWithLocals(u.m) {
		for unit := range overlay.NamedNodes("llvm.dbg.cu") {
			list := field{unit.ID, slot}
			if _, isDone := kept[list]; isDone || !unit.Is(mdkind.DICompileUnit) {
				continue
			}
			kept[list] = nil
			for _, entry := range unit.At(slot).If(mdkind.MDTuple).All() {
				if owner := ownerOf(entry); !owner.Exists() {
					kept[list] = append(kept[list], uint32(entry.ID))
				} else if !isMoved[entry.ID] {
					retained[owner.ID], isMoved[entry.ID] = append(retained[owner.ID], uint32(entry.ID)), true
				}
			}
		}
	}
	for list, entries := range kept {
		if len(entries) < u.itemsOf(list).Len() {
			u.setList(list, entries)
		}
	}
	for owner, entries := range retained {
		list := field{owner, records.DISubprogramRetainedNodesSlot}
		u.setList(list, slices.Concat(u.itemsOf(list).Refs(), entries))
	}
}

// ownerOf returns the subprogram around a local import, type or static variable.
func ownerOf(entry ir.Metadata) ir.Metadata {
	if entry.Is(mdkind.DIGlobalVariableExpression) {
		entry = view.AsDIGlobalVariableExpression(entry).Var()
	}
	return analysis.SubprogramOf(view.ScopeOf(entry)).If(mdkind.DISubprogram)
}

// field is one of a node that holds a tuple.
type field struct {
	node ir.MetadataID
	slot int
}

func (u *upgrader) itemsOf(f field) ir.Metadata {
	return u.m.Metadata(f.node).At(f.slot).If(mdkind.MDTuple)
}

func (u *upgrader) setList(f field, items []uint32) {
	list := u.newTuple(items...)
	u.m.Metadata(f.node).Refs()[f.slot] = uint32(list)
}
