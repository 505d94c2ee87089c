package printer

import (
	"cmp"
	"maps"
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/generated/writers"
	"github.com/llvet/llvet/runtime/internal/parallel"
	"github.com/llvet/llvet/runtime/ir"
)

// numbering holds the numbers that a module's text gives to what has no name.
// Groups and nodes get theirs in the order in which LLVM meets them.
type numbering struct {
	// globals holds the variables, the aliases, the ifuncs and the functions, each in file order.
	globals      [4][]ir.Global
	valueNumbers []uint32

	structs       []ir.Type
	structNumbers map[ir.TypeID]int

	groups       []string
	groupsByText map[string]int
	groupsBySet  map[ir.AttrSetID]int

	attachmentRanks map[string]int

	merged *merger
	// nodes holds those that have a number, and nodeNumbers one more than the number of each.
	nodes       []ir.MetadataID
	nodeNumbers []uint32
	pending     []ir.MetadataID
}

// The places of the kinds of global in numbering.globals.
const (
	variables = iota
	aliases
	ifuncs
	functions
)

var placeOfKind = map[ir.ValueKind]int{ir.VariableValue: variables, ir.AliasValue: aliases, ir.IFuncValue: ifuncs, ir.FunctionValue: functions}

// sortGlobals returns what numbering.globals holds.
func sortGlobals(m *ir.Module) (globals [4][]ir.Global) {
	for g := range m.AllGlobals() {
		if place := placeOfKind[g.Kind()]; !m.Undeclared[g.ID] {
			globals[place] = append(globals[place], g)
		}
	}
	return globals
}

func newNumbering(m *ir.Module) *numbering {
	n := &numbering{
		valueNumbers: make([]uint32, m.Values.Len()), nodeNumbers: make([]uint32, m.Nodes.Len()), merged: newMerger(m),
		structNumbers: map[ir.TypeID]int{}, groupsByText: map[string]int{}, groupsBySet: map[ir.AttrSetID]int{},
		attachmentRanks: attachmentRanks(m),
	}
	n.globals = sortGlobals(m)
	all := slices.Concat(n.globals[:]...)
	steps := []func(){func() { n.structs = findStructs(m, all) }, func() { n.numberValues(m, all) }, n.merged.mergeBitcode}
	parallel.Each(len(steps), len(steps), func(i int) { steps[i]() })
	n.numberStructs(m)
	return n
}

func (n *numbering) numberValues(m *ir.Module, globals []ir.Global) {
	next := uint32(0)
	for _, g := range globals {
		if g.Name() == "" {
			n.valueNumbers[g.ID] = next
			next++
		}
		if body := g.Body(); body != nil {
			n.numberLocals(m, body)
		}
	}
}

func (n *numbering) numberLocals(m *ir.Module, body *ir.Body) {
	next := uint32(0)
	number := func(ids ...ir.ValueID) {
		for _, id := range ids {
			if v := m.Value(id); v.Data().Name.Len == 0 && hasResult(v) {
				n.valueNumbers[id] = next
				next++
			}
		}
	}
	number(body.Args...)
	for _, block := range body.Blocks {
		number(block)
		first, end := m.Value(block).Bounds()
		number(body.Insts[first:end]...)
	}
}

// attachmentRanks orders the names of attachments: those that the release knows, and then the others as the input brings them.
func attachmentRanks(m *ir.Module) map[string]int {
	ranks := map[string]int{}
	add := func(name string) {
		if _, known := ranks[name]; !known {
			ranks[name] = len(ranks)
		}
	}
	for _, name := range slices.Concat(writers.KnownAttachments(m.Release), m.AttachmentKinds) {
		add(name)
	}
	if m.Bitcode {
		return ranks
	}
	var others []ir.Attachment
	for _, a := range m.Attachments.Run(0, m.Attachments.Len()) {
		if _, known := ranks[a.Name]; !known {
			others = append(others, a)
		}
	}
	slices.SortFunc(others, func(a, b ir.Attachment) int { return cmp.Compare(a.At, b.At) })
	for _, a := range others {
		add(a.Name)
	}
	return ranks
}

// nodeNumber returns the number of a node. A new one takes the next, and then so do the nodes that it leads to.
func (p *printer) nodeNumber(id ir.MetadataID) uint32 {
	if number := p.nodeNumbers[id]; number != 0 {
		return number - 1
	}
	root := p.merged.first(id)
	if p.nodeNumbers[root] != 0 {
		return p.nodeNumbers[root] - 1
	}
	for p.pending = append(p.pending[:0], root); len(p.pending) > 0; {
		node := p.m.Metadata(p.pending[len(p.pending)-1])
		p.pending = p.pending[:len(p.pending)-1]
		if p.nodeNumbers[node.ID] == 0 {
			p.nodes = append(p.nodes, node.ID)
			p.nodeNumbers[node.ID] = uint32(len(p.nodes))
			p.pushOperands(node)
		}
	}
	return p.nodeNumbers[root] - 1
}

// pushOperands puts a node's operands on the stack, the first on top.
func (p *printer) pushOperands(node ir.Metadata) {
	if list := view.AsGenericDINode(node).OperandsField(); list.Exists() {
		node = list
	}
	order, refs := writers.OperandOrder(node.Kind()), node.Refs()
	for i, ref := range slices.Backward(refs) {
		if order != "" {
			ref = refs[order[i]]
		}
		if ref == 0 || p.nodeNumbers[ref] != 0 {
			continue
		}
		if operand := p.m.Metadata(ir.MetadataID(ref)); operand.Is(mdkind.AnyNode) && !isInline(operand) {
			p.pending = append(p.pending, p.merged.first(operand.ID))
		}
	}
}

// numberStructs numbers those without a name: first the ones that are used, as LLVM meets them.
func (n *numbering) numberStructs(m *ir.Module) {
	var ids []ir.TypeID
	for _, t := range n.structs {
		ids = append(ids, t.ID)
	}
	for _, id := range append(ids, slices.Sorted(maps.Keys(m.Numbered))...) {
		if _, known := n.structNumbers[id]; !known && m.Numbered[id] {
			n.structNumbers[id] = len(n.structNumbers)
		}
	}
}
