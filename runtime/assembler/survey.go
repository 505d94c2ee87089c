package assembler

import (
	"context"
	"fmt"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/encode"
	"github.com/llvet/llvet/runtime/ir"
)

// survey encodes a module once without writing it, to number all that its records name.
type survey struct {
	writer
	refusals []diag.Finding
	// current is the body that is being surveyed, or nil, and user one more than its index.
	current    *body
	user       uint32
	keptOrders int

	constantSurvey
	nodeSurvey
	attributeSurvey
}

func newSurvey(m *ir.Module) *survey {
	s := &survey{writer: writer{plan: &plan{kinds: map[string]*kind{}}, Encoder: encode.NewSurvey(m)}}
	s.survey, s.attributeSurvey = s, newAttributeSurvey(m)
	s.globals, s.bodies = make([]ir.Global, 0, m.Globals.Len()), make([]body, 0, m.Globals.Len())
	// Readers take these two numbers for granted.
	s.Scopes.Place(s.M, s.M.AddText(records.SingleThread()))
	s.Scopes.Place(s.M, ir.Str{})
	return s
}

func (s *survey) run(ctx context.Context) {
	s.numberGlobals()
	for i, g := range s.globals {
		s.header(g)
		s.spendAt(i, len(s.globals))
	}
	for i := 0; i < len(s.bodies) && ctx.Err() == nil; i++ {
		s.current, s.user = &s.bodies[i], uint32(i+1)
		s.SurveyBody(s.current.Body)
		s.statements(s.current)
		s.attachments(s.current)
		s.current.locals = s.Locals
		s.endBody()
		s.spendAt(i, len(s.bodies))
	}
	s.namedMetadata()
	s.numberNodes(ctx)
	s.numberLists()
	s.numberKinds()
	s.types()
	s.findAddressUsers()
	s.planOrders()
	s.constants = s.sortedConstants(s.shared)
	s.Freeze(len(s.globals), s.constants)
}

// endBody numbers the metadata and the attributes that a body has named, which belong to the module level.
func (s *survey) endBody() {
	s.current, s.user = nil, 0
	s.numberLists()
	s.numberMetNodes()
}

// look takes in the constants that the encoder's record has named. Metadata and attributes wait until the end of the body.
func (s *survey) look(at ir.Pos) {
	s.noteProblem(at)
	if len(s.Met.Constants)+len(s.Met.NewValues) > 0 {
		s.meetConstants()
	}
}

// mostRefusals ends the list of a module that has a fault in every line.
const mostRefusals = 1000

func (s *survey) noteProblem(at ir.Pos) {
	if s.Problem == "" {
		return
	}
	if len(s.refusals) < mostRefusals {
		finding := diag.Finding{Rule: rule.OtherRelease, Class: diag.Error, Pos: at, Message: fmt.Sprintf("the bitcode of LLVM %v cannot hold this: %s", s.M.Release, s.Problem)}
		finding.Help = "keep the module as text"
		if s.current != nil {
			finding.Function = s.M.Value(s.current.Function).Text()
		}
		s.refusals = append(s.refusals, finding)
	}
	s.Problem = ""
}

func (s *survey) bodiesByFunction() map[ir.ValueID]*body {
	all := map[ir.ValueID]*body{}
	for i := range s.bodies {
		all[s.bodies[i].Function] = &s.bodies[i]
	}
	return all
}
