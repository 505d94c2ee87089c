package assembler

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/decode"
	"github.com/llvet/llvet/runtime/encode"
	"github.com/llvet/llvet/runtime/ir"
)

// constantSurvey decides where each constant is written. A number stands in each body that uses it, where the
// distance to it is short. Any other constant stands at the module level if more than one body uses it.
type constantSurvey struct {
	constantTwins twins
	// shared holds the places of those of the module level, and parts the runs that facts point to.
	shared, parts []uint32
	// lanes counts those of the splats that have been written out.
	lanes int

	pendingValues []ir.ValueID
	pendingPlaces []uint32
}

type constantFacts struct {
	// user is that of the survey which has listed the constant last, or everyone.
	user uint32
	// first and count give its constant operands in constantSurvey.parts.
	first, count uint32
	// isRecord says that it is no scalar, and holdsAddress that it is or holds a blockaddress.
	isRecord, holdsAddress bool
}

const everyone = math.MaxUint32

// mostLanes is how many the splats of a module may be written out to.
const mostLanes = 1 << 24

func (s *survey) factsOf(place uint32) *constantFacts {
	if int(place) >= len(s.facts) {
		s.facts = append(s.facts, make([]constantFacts, len(s.Constants)-len(s.facts))...)
	}
	return &s.facts[place]
}

func (s *survey) partsOf(facts *constantFacts) []uint32 { return s.parts[facts.first:][:facts.count] }

// meetConstants lists those that the last record has named, for the body or the module level.
func (s *survey) meetConstants() {
	for _, place := range s.Met.Constants {
		s.use(place)
	}
	if len(s.Met.NewValues) > 0 {
		for _, id := range slices.Clone(s.Met.NewValues) {
			if slot := s.numberValue(id); slot.Class() == encode.ConstantSlot {
				s.use(slot.Place())
			}
		}
	}
	s.Met.Constants, s.Met.NewValues = s.Met.Constants[:0], s.Met.NewValues[:0]
}

func (s *survey) use(root uint32) {
	for s.pendingPlaces = append(s.pendingPlaces, root); len(s.pendingPlaces) > 0; {
		place := pop(&s.pendingPlaces)
		switch facts := s.factsOf(place); {
		case facts.user == everyone || facts.user == s.user && s.current != nil:
		case s.current == nil || facts.user != 0 && facts.isRecord:
			s.share(place)
		default:
			facts.user, s.current.constants = s.user, append(s.current.constants, place)
			s.pendingPlaces = append(s.pendingPlaces, s.partsOf(facts)...)
		}
	}
	if s.current != nil && s.factsOf(root).holdsAddress {
		s.current.addresses = append(s.current.addresses, root)
	}
}

// share moves a constant and its operands to the module level.
func (s *survey) share(root uint32) {
	for pending := []uint32{root}; len(pending) > 0; {
		place := pop(&pending)
		if facts := s.factsOf(place); facts.user != everyone {
			facts.user, s.shared = everyone, append(s.shared, place)
			pending = append(pending, s.partsOf(facts)...)
		}
	}
}

func pop[E any](stack *[]E) E {
	top := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return top
}

// numberValue gives a slot to a constant, after its operands. Equal ones get the same.
func (s *survey) numberValue(root ir.ValueID) encode.Slot {
	below := len(s.pendingValues)
	for s.pendingValues = append(s.pendingValues, root); len(s.pendingValues) > below; {
		v := s.M.Value(pop(&s.pendingValues))
		switch {
		case s.SlotOf(v) != 0:
		case v.Kind() == ir.SplatValue && v.Type().IsScalableVector() && !(v.Operand(0).IsNumber() && s.M.Has(release.SplatRecords)):
			slot := s.numberValue(s.Shuffled(v).ID)
			s.Values[v.ID] = slot
		default:
			s.tryConstant(v)
		}
	}
	return s.SlotOf(s.M.Value(root))
}

// tryConstant gives a constant its slot, or puts it back under those of its operands that lack theirs.
func (s *survey) tryConstant(v ir.Value) {
	if s.lanes > mostLanes {
		s.Values[v.ID] = encode.GlobalSlot
		return
	}
	s.Met.Constants, s.Met.NewValues = s.Met.Constants[:0], s.Met.NewValues[:0]
	s.keyedConstant(v)
	if v.Kind() == ir.SplatValue {
		if s.lanes += len(s.Ops); s.lanes > mostLanes {
			s.Fail(fmt.Sprintf("the splats would be written out to more than %d lanes, which is llvet's limit", mostLanes))
		}
	}
	s.noteProblem(v.Pos())
	if len(s.Met.NewValues) > 0 {
		s.pendingValues = append(append(s.pendingValues, v.ID), s.Met.NewValues...)
		return
	}
	facts := constantFacts{first: uint32(len(s.parts)), count: uint32(len(s.Met.Constants)), isRecord: true, holdsAddress: v.Kind() == ir.BlockAddressValue}
	s.parts = append(s.parts, s.Met.Constants...)
	slot := s.constantTwins.find(s.Encoder, func(other encode.Slot) { s.keyedConstant(s.Constants[other.Place()]) })
	if *slot == 0 {
		*slot = s.AddConstant(v)
		facts.holdsAddress = facts.holdsAddress || slices.ContainsFunc(s.partsOf(&facts), func(part uint32) bool { return s.factsOf(part).holdsAddress })
		*s.factsOf(slot.Place()) = facts
	} else {
		s.parts = s.parts[:facts.first]
	}
	s.Values[v.ID], s.Problem = *slot, ""
}

// keyedConstant encodes one with its type.
func (s *survey) keyedConstant(v ir.Value) {
	s.constant(v)
	s.Type(v.Type())
}

func (w *writer) constant(v ir.Value) {
	var isEncoded bool
	switch v.Kind() {
	case ir.ExprValue:
		isEncoded = records.EncodeConstantsOperation(w.Encoder, v)
	case ir.AsmValue:
		asm := v.Asm()
		isEncoded = records.EncodeConstantsAsm(w.Encoder, &decode.Asm{
			Signature: w.M.Type(asm.Signature), Text: asm.Text, Constraints: asm.Constraints,
			SideEffect: asm.SideEffect, AlignStack: asm.AlignStack, IntelDialect: asm.IntelDialect, Unwinds: asm.Unwinds,
		})
	default:
		isEncoded = records.EncodeConstantsValue(w.Encoder, v)
	}
	if !isEncoded {
		w.Begin(0)
		w.lacks("the constant " + v.String())
	}
}

// sortedConstants puts places in the order of their records: those without operands first and by type, and each other after its operands.
func (w *writer) sortedConstants(places []uint32) []uint32 {
	rank := func(place uint32) uint32 {
		if w.facts[place].count > 0 {
			return math.MaxUint32
		}
		return w.TypeNumber(w.Constants[place].Type())
	}
	slices.SortFunc(places, func(a, b uint32) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a, b)) })
	return places
}

func (w *writer) constantsBlock(places []uint32) {
	var current ir.TypeID
	w.list(records.ConstantsBlock, len(places), func(i int) {
		v := w.Constants[places[i]]
		if v.Type().ID != current {
			current = v.Type().ID
			records.WriteConstantsSettype(w.Encoder, v.Type())
			w.emit(0)
		}
		w.constant(v)
	})
}

// findAddressUsers tells each body which other functions take the address of one of its blocks, as LLVM must load them with it.
func (s *survey) findAddressUsers() {
	var bodyOf map[ir.ValueID]*body
	for i := range s.bodies {
		user := &s.bodies[i]
		if user.addresses == nil {
			continue
		}
		if bodyOf == nil {
			bodyOf = s.bodiesByFunction()
		}
		isSeen := map[uint32]bool{}
		for pending := user.addresses; len(pending) > 0; {
			place := pop(&pending)
			if isSeen[place] || !s.factsOf(place).holdsAddress {
				continue
			}
			isSeen[place], pending = true, append(pending, s.partsOf(s.factsOf(place))...)
			if v := s.Constants[place]; v.Kind() == ir.BlockAddressValue {
				bodyOf[v.Operand(0).ID].addAddressUser(user.Function)
			}
		}
	}
}
