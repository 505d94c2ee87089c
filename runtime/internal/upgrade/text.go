package upgrade

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/analysis"
	"github.com/llvet/llvet/runtime/ir"
)

// Text does to a valid module that was text what LLVM's parser does at its end, as far as the
// reader of bitcode would not, or would in another order. Unlike Module, it counts as an edit.
func Text(m *ir.Module) error {
	u := ofText(m)
	return u.commitEach(u.declareImplicit, u.orderGlobals, u.upgradeStrays, u.readDebugCalls, u.orderGlobals, u.upgradeSections)
}

// DeclareImplicit is the part of Text that declares the intrinsics which are only called.
func DeclareImplicit(m *ir.Module) error {
	if len(m.Undeclared) == 0 {
		return nil
	}
	u := ofText(m)
	return u.commitEach(u.declareImplicit, u.orderGlobals)
}

func ofText(m *ir.Module) *upgrader {
	return &upgrader{m: m, edits: m.Edit(), dropped: map[ir.ValueID]bool{}, isText: true}
}

func (u *upgrader) commitEach(steps ...func()) error {
	for _, step := range steps {
		step()
		if err := u.edits.Commit(); err != nil {
			return err
		}
	}
	return nil
}

// upgradeStrays upgrades the intrinsics if one of them gets its successor only with its first call. Else the reader declares the same.
func (u *upgrader) upgradeStrays() {
	for fn := range u.m.AllGlobals() {
		if fn.Header().Fit == ir.Upgraded && records.LeavesStray(fn.Intrinsic(), u.m.Release) {
			u.upgradeIntrinsics()
			return
		}
	}
}

func (u *upgrader) upgradeSections() {
	for g := range u.m.AllGlobals() {
		if section := records.UpgradeSection(u.m, g.Section()); g.Kind() == ir.VariableValue && section != g.Section() {
			g.Header().Section = u.m.AddText(section)
		}
	}
}

// declareImplicit declares the intrinsics that are only called: by the names that the calls have, and of one name from the last call back.
func (u *upgrader) declareImplicit() {
	m, lastCalls := u.m, map[ir.ValueID]int{}
	for id, isUndeclared := range m.Undeclared {
		u.dropped[id] = isUndeclared
	}
	if len(m.Undeclared) == 0 {
		return
	}
	count := 0
	for inst := range instructions(m) {
		if callee := view.AsCall(inst).Callee(); m.Undeclared[callee.ID] {
			count++
			lastCalls[callee.ID] = count
		}
	}
	inOrder := func(a, b ir.ValueID) int {
		return cmp.Or(strings.Compare(m.Value(a).Text(), m.Value(b).Text()), cmp.Compare(lastCalls[b], lastCalls[a]))
	}
	for _, id := range slices.SortedFunc(maps.Keys(lastCalls), inOrder) {
		fn := m.Value(id).AsGlobal()
		name := fn.Name()
		if fn.Intrinsic() != "" && fn.Header().Fit == ir.Fits {
			name = cmp.Or(analysis.MangledName(fn), name)
		}
		if twin := m.Lookup(name); twin.ValueType() == fn.ValueType() && twin.Type() == fn.Type() {
			u.edits.Replace(fn.Value, twin.Value)
			continue
		}
		// Of two that keep one name, the reader renames the second, and then gives it its suffixes.
		fn.Data().Name, fn.Header().Name = m.AddText(name), name
		fn.Data().Type = fn.ValueType().PointerIn(m.Layout.ProgramSpace).ID
		*m.Symbols.Slot(m, fn.Data().Name) = id
		u.moved, u.dropped[id] = append(u.moved, id), false
	}
	clear(m.Undeclared)
}
