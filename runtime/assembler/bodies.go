package assembler

import (
	"context"
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// body is that of a function, with what the survey has found in it.
type body struct {
	*ir.Body
	// constants holds the places of those that it uses, and addresses of those that hold a blockaddress.
	constants, addresses []uint32
	// locals is the metadata that only it can have.
	locals []ir.Metadata
	// addressUsers holds the other functions that take the address of one of its blocks.
	addressUsers []ir.ValueID
	orders       []ir.UseOrder
	// word is where its block starts.
	word uint64
}

func (b *body) addAddressUser(user ir.ValueID) {
	if count := len(b.addressUsers); user != b.Function && (count == 0 || b.addressUsers[count-1] != user) {
		b.addressUsers = append(b.addressUsers, user)
	}
}

// leastRun is the fewest statements that are worth a goroutine.
const leastRun = 1 << 12

// splitBodies returns runs of about equal length, several for each worker.
func splitBodies(bodies []body, workers int) (runs [][]body) {
	wanted := max(statementsIn(bodies)/(4*workers), leastRun)
	for len(bodies) > 0 {
		count := 0
		for length := 0; count < len(bodies) && length < wanted; count++ {
			length += statementsIn(bodies[count : count+1])
		}
		runs, bodies = append(runs, bodies[:count]), bodies[count:]
	}
	return runs
}

func statementsIn(bodies []body) (count int) {
	for i := range bodies {
		count += len(bodies[i].Insts) + len(bodies[i].Records)
	}
	return count
}

func (w *writer) run(ctx context.Context, bodies []body) {
	const mostBytesPerStatement = 40
	w.out.Grow(mostBytesPerStatement * statementsIn(bodies))
	for i := 0; i < len(bodies) && ctx.Err() == nil; i++ {
		bodies[i].word = wordAt(w.out)
		w.block(records.FunctionBlock, func() { w.body(&bodies[i]) })
	}
}

func (w *writer) body(b *body) {
	constants := w.sortedConstants(slices.DeleteFunc(b.constants, func(place uint32) bool { return w.facts[place].user == everyone }))
	w.EnterBody(b.Body, constants, b.locals)
	records.WriteFunctionDeclareblocks(w.Encoder, uint64(len(b.Blocks)))
	w.emit(0)
	w.constantsBlock(constants)
	w.list(records.MetadataBlock, len(b.locals), func(i int) { w.node(b.locals[i]) })
	w.statements(b)
	w.addressUsers(b)
	w.names(b)
	w.attachments(b)
	w.useOrders(b.orders)
}

// statements writes each instruction after its bundles, and before its location and the debug records that stand before it.
func (w *writer) statements(b *body) {
	var lastLocation ir.MetadataID
	pending := b.Records
	for i, id := range b.Insts {
		inst := w.M.Value(id)
		if inst.Op().IsCall() {
			w.bundles(view.Call{Value: inst})
		}
		w.operation(inst)
		w.Pass(inst)
		if location := locationOf(inst); location != 0 {
			w.location(location, location == lastLocation)
			lastLocation = location
		}
		for ; len(pending) > 0 && w.M.Value(pending[0]).Index() <= i; pending = pending[1:] {
			w.operation(w.M.Value(pending[0]))
		}
	}
}

func (w *writer) operation(v ir.Value) {
	if !records.EncodeFunctionOperation(w.Encoder, v) {
		w.lacks(v.Op().String())
	}
	w.emit(v.Pos())
}

func (w *writer) bundles(call view.Call) {
	for _, bundle := range call.Bundles().All() {
		records.WriteFunctionOperandBundle(w.Encoder, w.bundleTags.Place(w.M, bundle.Data().Name))
		w.BundleValues(bundle)
		w.emit(bundle.Pos())
	}
}

const locationKind = "dbg"

func locationOf(inst ir.Value) (location ir.MetadataID) {
	for _, a := range inst.Attachments() {
		if a.Name == locationKind {
			location = a.Node
		}
	}
	return location
}

func (w *writer) location(id ir.MetadataID, isRepeated bool) {
	switch md := w.M.Metadata(id); {
	case isRepeated:
		records.WriteFunctionDebugLocAgain(w.Encoder)
	case md.Is(mdkind.DILocation):
		records.EncodeFunctionNode(w.Encoder, md)
	default:
		w.lacks("a !dbg that is " + md.String())
	}
	w.emit(w.M.Metadata(id).Pos())
}

func (w *writer) addressUsers(b *body) {
	if _, releases := records.Record(records.FunctionBlock, records.FunctionBlockaddrUsers); b.addressUsers == nil || !w.M.Has(releases) {
		return
	}
	var numbers []uint64
	for _, id := range b.addressUsers {
		numbers = append(numbers, uint64(w.NumberOf(w.M.Value(id))))
	}
	records.WriteFunctionBlockaddrUsers(w.Encoder, numbers)
	w.emit(0)
}

// names writes those of the arguments, the blocks and the results.
func (w *writer) names(b *body) {
	isNamed := func(id ir.ValueID) bool { return w.M.Value(id).Data().Name.Len != 0 }
	lists := [...][]ir.ValueID{b.Args, b.Blocks, b.Insts}
	if !slices.ContainsFunc(lists[:], func(list []ir.ValueID) bool { return slices.ContainsFunc(list, isNamed) }) {
		return
	}
	w.block(records.SymtabBlock, func() {
		for _, list := range lists {
			for _, id := range list {
				switch v := w.M.Value(id); {
				case !isNamed(id) || v.Type().IsVoid():
					continue
				case v.IsBlock():
					records.WriteSymtabLabel(w.Encoder, uint64(v.Index()), v.Data().Name)
				default:
					records.WriteSymtabValue(w.Encoder, uint64(w.NumberOf(v)), v.Data().Name)
				}
				w.emit(0)
			}
		}
	})
}

// attachments writes those of the function, and those of its instructions that are no locations.
func (w *writer) attachments(b *body) {
	isOther := func(a ir.Attachment) bool { return a.Name != locationKind }
	hasOthers := func(id ir.ValueID) bool { return slices.ContainsFunc(w.M.Value(id).Attachments(), isOther) }
	own, first := w.M.Value(b.Function).Attachments(), slices.IndexFunc(b.Insts, hasOthers)
	if len(own) == 0 && first < 0 {
		return
	}
	w.block(records.AttachmentsBlock, func() {
		if len(own) > 0 {
			records.WriteAttachmentsAttachment(w.Encoder)
			w.attach(own...)
			w.emit(0)
		}
		for i := first; i >= 0 && i < len(b.Insts); i++ {
			if !hasOthers(b.Insts[i]) {
				continue
			}
			records.WriteAttachmentsAttachment(w.Encoder)
			w.Number(uint64(i))
			for _, a := range w.M.Value(b.Insts[i]).Attachments() {
				if isOther(a) {
					w.attach(a)
				}
			}
			w.emit(0)
		}
	})
}
