package bitcode

import (
	"maps"
	"math/bits"
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
)

// group is the attributes of one position. That of the function is the greatest
// uint32, so one more than a position is its place in a list.
type group struct {
	position uint32
	set      ir.AttrSetID
	untyped  bool
}

const attributeLists = "the lists of attributes"

// endGroup makes a group of the attributes that were added from an index on.
func (r *moduleReader) endGroup(position, first uint32) group {
	set := r.M.AttrSet(r.M.EndAttrSet(first))
	return group{position, set.ID, lacksType(set)}
}

func (r *moduleReader) attributeGroup() {
	id, position := records.ReadAttributeGroupsEntry(r.Decoder)
	all := r.attributes[:0]
	for r.Left() > 0 && r.Fault == nil {
		var a ir.AttrData
		r.Code = uint32(r.Number())
		if records.DecodeAttribute(r.Decoder, &a) {
			all = append(all, a)
		} else if name, releases := records.Record(records.AttributeBlock, r.Code); releases != 0 {
			r.Needs(releases, "the attribute `"+r.Keyword().String()+"` with a "+name)
		} else {
			r.Failf("an attribute has the unknown form %d", r.Code)
		}
	}
	r.attributes = all
	first := r.M.Attrs.AddAll(upgradeAttributes(r.M, all))
	if r.groups == nil {
		r.groups = map[uint32]group{}
	}
	r.groups[id] = r.endGroup(position, first)
}

// upgradeAttributes replaces the old string attributes of a group.
func upgradeAttributes(m *ir.Module, all []ir.AttrData) []ir.AttrData {
	replacements := map[int]ir.AttrData{}
	all = slices.DeleteFunc(all, func(a ir.AttrData) bool {
		rank, keyword, key, value := records.UpgradeAttribute(m.Release, m.Text(a.Key), m.Text(a.Value))
		if keyword != attr.String || key != "" {
			replacements[rank] = ir.AttrData{Kind: keyword, Key: m.AddText(key), Value: m.AddText(value), At: a.At}
		}
		return rank != 0
	})
	if len(replacements) == 0 {
		return all
	}
	for _, rank := range slices.Backward(slices.Sorted(maps.Keys(replacements))) {
		newer := replacements[rank]
		all = slices.DeleteFunc(all, func(a ir.AttrData) bool { return a.Kind == newer.Kind && m.Text(a.Key) == m.Text(newer.Key) })
		all = append(all, newer)
	}
	return all
}

func (r *moduleReader) attributeList() {
	m := r.M
	groups := make([]group, 0, 16)
	if r.Code == records.AttributeListsEntry {
		for _, id := range records.ReadAttributeListsEntry(r.Decoder) {
			groups = append(groups, r.groups[uint32(id)])
		}
	}
	for r.Left() > 0 {
		groups = append(groups, r.oldGroup())
	}
	sets := make([]uint32, 0, 16)
	for _, g := range groups {
		place := int(g.position + 1)
		items := max(place+1-len(sets), 0)
		if place < len(sets) && sets[place] != 0 {
			items = len(m.AttrSet(ir.AttrSetID(sets[place])).All()) + len(m.AttrSet(g.set).All())
		}
		if !r.spend(int64(items), attributeLists) {
			return
		}
		sets = append(sets, make([]uint32, max(place+1-len(sets), 0))...)
		sets[place] = uint32(m.JoinAttrSets(ir.AttrSetID(sets[place]), g.set))
	}
	list := m.AddAttrList(sets)
	r.AttrLists = append(r.AttrLists, list)
	if slices.ContainsFunc(groups, func(g group) bool { return g.untyped }) {
		if r.untyped == nil {
			r.untyped = map[ir.AttrListID]bool{}
		}
		r.untyped[list] = true
	}
}

func (r *moduleReader) oldGroup() group {
	position, keywords, align, stackAlign := records.ReadAttributeListsEntryOld(r.Decoder)
	first := r.M.Attrs.Len()
	for ; keywords != 0; keywords &= keywords - 1 {
		if kind := records.OldAttribute(uint64(bits.TrailingZeros64(keywords))); kind != attr.String {
			r.M.Attrs.Add(ir.AttrData{Kind: kind})
		}
	}
	for _, a := range [...]ir.AttrData{{Kind: attr.Align, Int: align}, {Kind: attr.Alignstack, Int: stackAlign}} {
		if a.Int != 0 {
			r.M.Attrs.Add(a)
		}
	}
	return r.endGroup(position, first)
}

func isUntyped(m *ir.Module, a ir.AttrData) bool {
	return a.Kind.Form() == attr.TypeForm && a.Type == 0 && m.Has(a.Kind.Argued())
}

func lacksType(set ir.AttrSet) bool {
	return slices.ContainsFunc(set.All(), func(a ir.AttrData) bool { return isUntyped(set.Module(), a) })
}

// upgradeFunction gives a function from an older release the attributes that this one expects.
func (r *reader) upgradeFunction(g *ir.GlobalData) {
	g.Attributes = r.typedAttributes(g.Attributes, r.ParamPointee)
	if g.Convention == enum.CCX86Intrcc && r.M.Has(release.InterruptByval) && r.M.Type(g.ValueType).Count() > 0 {
		g.Attributes = r.withType(g.Attributes, attr.Byval, []int{0}, r.ParamPointee)
	}
}

// typedAttributes gives byval and its like the types that old files leave to the pointer.
func (r *reader) typedAttributes(id ir.AttrListID, pointee func(param int) ir.Type) ir.AttrListID {
	m := r.M
	if r.untyped == nil || !r.untyped[id] {
		return id
	}
	sets := slices.Clone(m.AttrList(id).Sets())
	for place := ir.FirstParamAttrs; place < len(sets); place++ {
		set := m.AttrSet(ir.AttrSetID(sets[place]))
		if r.spend(int64(len(set.All())), attributeLists) && lacksType(set) {
			first := m.Attrs.Len()
			for _, a := range set.All() {
				if isUntyped(m, a) {
					a.Type = r.needPointee(a.Kind, place-ir.FirstParamAttrs, pointee)
				}
				m.Attrs.Add(a)
			}
			sets[place] = uint32(m.EndAttrSet(first))
		}
	}
	return m.AddAttrList(sets)
}

// withType returns a list in which some parameters have one more attribute, of the type that they point to.
func (r *reader) withType(id ir.AttrListID, kind attr.Kind, params []int, pointee func(param int) ir.Type) ir.AttrListID {
	m := r.M
	sets := slices.Clone(m.AttrList(id).Sets())
	for _, param := range params {
		place := ir.FirstParamAttrs + param
		if m.AttrList(id).Param(param).Has(kind) {
			continue
		}
		t := r.needPointee(kind, param, pointee)
		if t != 0 && r.spend(int64(len(m.AttrList(id).Param(param).All())), attributeLists) {
			sets = append(sets, make([]uint32, max(place+1-len(sets), 0))...)
			sets[place] = uint32(m.JoinAttrSets(ir.AttrSetID(sets[place]), m.EndAttrSet(m.Attrs.Add(ir.AttrData{Kind: kind, Type: t}))))
		}
	}
	return m.AddAttrList(sets)
}

func (r *reader) needPointee(kind attr.Kind, param int, pointee func(param int) ir.Type) ir.TypeID {
	t := pointee(param)
	if !t.Exists() && r.M.Has(release.CheckedPointees) {
		r.Failf("argument %d needs `%v` with a type, and is no typed pointer that could give it one", param+1, kind)
	}
	return t.ID
}
