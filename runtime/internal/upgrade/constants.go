package upgrade

import (
	"fmt"
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Each use of a constant gets instructions of its own. They may add freeValues, and valuesPerByte for each byte of the input.
const freeValues, valuesPerByte = 1 << 20, 4

// expansion turns the constant expressions that the release lacks into instructions, and names these as LLVM does.
type expansion struct {
	*upgrader
	*build.Expander
	mostValues int
	// at is the instruction that needs others, and made holds those of its operand.
	at   ir.Value
	made []ir.ValueID

	// taken holds the names of the body, and clashes counts how often a new one was among them.
	taken   map[string]bool
	clashes int
	// edges holds the new blocks of the body, in which the values of phis are computed.
	edges  []*edge
	byEnds map[[2]ir.ValueID]*edge
	// nextEdge is the name of the next, which LLVM chooses before it knows that it needs one.
	nextEdge ir.Str
}

// edge is a new block between two others.
type edge struct {
	from, to, block ir.ValueID
	insts           []ir.ValueID
}

func (u *upgrader) expandConstants() {
	m := u.m
	var lacked []ir.ValueID
	for v := range m.AllValues() {
		if v.Kind() == ir.ExprValue && !m.Has(v.Op().ConstantReleases()) {
			lacked = append(lacked, v.ID)
		}
	}
	if lacked == nil || !m.Has(release.ExpandedExpressions) {
		return
	}
	x := &expansion{upgrader: u, mostValues: int(m.Values.Len()) + freeValues + valuesPerByte*len(m.Source)}
	x.Expander = build.NewExpander(m, lacked, ir.PoisonValue, x.emit)
	x.forgetInMetadata()
	for b := range m.Bodies() {
		x.expandBody(b)
	}
	if x.isExhausted() {
		m.Faults = append(m.Faults, diag.Finding{
			Rule: diag.RuleLimit, Class: diag.Unchecked,
			Message: fmt.Sprintf("its constant expressions would become more than %d instructions, which is llvet's limit for this input", x.mostValues),
		})
	}
}

func (x *expansion) isExhausted() bool { return int(x.m.Values.Len()) > x.mostValues }

// forgetInMetadata takes the expressions out of metadata, where no instruction can stand for them.
func (x *expansion) forgetInMetadata() {
	kind := ir.UndefValue
	if x.m.Has(release.ExpandedMetadataIsPoison) {
		kind = ir.PoisonValue
	}
	for id := range ir.MetadataID(x.m.Nodes.Len()) {
		if md := x.m.Metadata(id); md.Is(mdkind.MDValue) && x.Lacks(md.Value()) {
			md.Data().First = uint32(build.Plain(kind, md.Value().Type(), md.Pos()).ID)
		}
	}
}

func (x *expansion) expandBody(b *ir.Body) {
	x.taken, x.clashes = map[string]bool{}, 0
	x.edges, x.byEnds, x.nextEdge = nil, map[[2]ir.ValueID]*edge{}, ir.Str{}
	for _, id := range slices.Concat(b.Args, b.Blocks, b.Insts) {
		x.taken[x.m.Value(id).Text()] = true
	}
	for _, id := range b.Insts {
		x.at = x.m.Value(id)
		if x.at.Op() == op.Phi {
			x.expandPhi(view.Phi{Value: x.at})
			continue
		}
		for user, i := range x.LackedUses(x.at) {
			x.edits.InsertBefore(x.at, x.expand(user, i)...)
		}
	}
	x.placeEdges(b)
}

// expand returns the instructions that now compute an operand.
func (x *expansion) expand(user ir.Value, i int) []ir.ValueID {
	x.made = nil
	if !x.isExhausted() {
		x.Forget()
		x.ExpandOperand(user, i)
	}
	return x.made
}

func (x *expansion) emit(data ir.ValueData, operands ...ir.Use) ir.Value {
	stem := "constexpr"
	if data.Kind != ir.ExprValue {
		stem = "constexpr.ins"
	}
	data.Kind, data.Pos, data.Name = ir.InstructionValue, x.at.Pos(), x.newName(stem)
	id := x.m.AddUser(data, operands...)
	x.made = append(x.made, id)
	return x.m.Value(id)
}

func (x *expansion) newName(stem string) ir.Str {
	name := stem
	for x.taken[name] {
		x.clashes++
		name = fmt.Sprint(stem, x.clashes)
	}
	x.taken[name] = true
	return x.m.AddText(name)
}

func (x *expansion) expandPhi(phi view.Phi) {
	values := map[ir.ValueID]ir.ValueID{}
	for i, from := range phi.Blocks().All() {
		if first, isRepeated := values[from.ID]; isRepeated {
			phi.UseList()[2*i].Value = first
			continue
		}
		ends := [2]ir.ValueID{from.ID, phi.Block().ID}
		if x.byEnds[ends] == nil && x.nextEdge.Len == 0 {
			x.nextEdge = x.newName("phi.constexpr")
		}
		if made := x.expand(phi.Value, 2*i); made != nil {
			e := x.edgeBetween(ends)
			e.insts = append(e.insts, made...)
		}
		values[from.ID] = phi.Values().At(i).ID
	}
}

func (x *expansion) edgeBetween(ends [2]ir.ValueID) *edge {
	if x.byEnds[ends] == nil {
		block := x.m.AddValue(ir.ValueData{Kind: ir.BlockValue, Type: ir.TypeID(typekind.Label), Pos: x.at.Pos(), Name: x.nextEdge})
		x.byEnds[ends], x.nextEdge = &edge{from: ends[0], to: ends[1], block: block}, ir.Str{}
		x.edges = append(x.edges, x.byEnds[ends])
	}
	return x.byEnds[ends]
}

// placeEdges puts the new blocks before their targets, and leads the terminators and the phis through them.
func (x *expansion) placeEdges(b *ir.Body) {
	if x.edges == nil {
		return
	}
	for _, id := range b.Insts {
		if inst := x.m.Value(id); inst.Op() == op.Phi {
			x.enterByEdges(view.Phi{Value: inst})
		} else if inst.Op().IsTerminator() {
			x.leaveByEdges(inst)
		}
	}
	for _, e := range x.edges {
		to := x.m.Value(e.to)
		jump := ir.ValueData{Kind: ir.InstructionValue, Op: op.Br, Type: ir.TypeID(typekind.Void), Pos: to.Pos()}
		condition, then, otherwise := ir.Use{}, ir.Use{Value: to.ID}, ir.Use{}
		x.edits.InsertBefore(to, e.block)
		x.edits.InsertBefore(to, e.insts...)
		x.edits.InsertBefore(to, x.m.AddUser(jump, condition, then, otherwise))
	}
}

func (x *expansion) leaveByEdges(terminator ir.Value) {
	for i, target := range terminator.Operands().All() {
		if e := x.byEnds[[2]ir.ValueID{terminator.Block().ID, target.ID}]; e != nil {
			terminator.UseList()[i].Value = e.block
		}
	}
}

// enterByEdges lists a new block once, however many edges it stands for.
func (x *expansion) enterByEdges(phi view.Phi) {
	var uses []ir.Use
	isListed := map[*edge]bool{}
	for i, from := range phi.Blocks().All() {
		value, block := phi.UseList()[2*i], phi.UseList()[2*i+1]
		if e := x.byEnds[[2]ir.ValueID{from.ID, phi.Block().ID}]; isListed[e] {
			continue
		} else if e != nil {
			block.Value, isListed[e] = e.block, true
		}
		uses = append(uses, value, block)
	}
	phi.Data().Count = uint32(copy(phi.UseList(), uses))
}
