package model

import (
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/llvet/llvet/gen/internal/specfile"
)

// This file turns the layout of a record round: from the steps that read it to those that write it.

// Writing says when and how a record is written.
type Writing struct {
	WrittenSpan Text `yaml:"written"`
	// WrittenIf chooses between the records that could hold one thing.
	WrittenIf     Text   `yaml:"written-if"`
	Abbreviations []Text `yaml:"abbreviations"`
	// Written holds the supported releases that get the record.
	Written Releases
}

// Inverse is what follows the arrow of a step.
type Inverse struct {
	// Value is what a writer gives the operand or, for a step that reads none itself, a call that writes them.
	Value Text
	// If takes the place of the step's condition, and so does Always.
	If       Text
	Always   bool
	Releases Releases
}

// BitField is a part of the number Of. A Width of 0 reaches to its end.
type BitField struct {
	Of          string
	From, Width int
	IsFlag      bool
}

// Encoding is what the encoder of a record does, in this order.
type Encoding struct {
	// Params are the steps whose values a caller gives, for a record that makes nothing.
	Params []*RecordStep
	// Values gives the names that start with _ theirs, and Packed adds the bit fields to them.
	Values, Packed []*WriteStep
	// Writes holds the operands, calls and needs.
	Writes []*WriteStep
}

// WriteStep is a step as a writer takes it.
type WriteStep struct {
	*RecordStep
	Value, If Text
	Releases  Releases
}

// RecordSources maps what a record that makes nothing may be written from to the variable that holds it.
var RecordSources = map[string]string{"constant": "v", "metadata": "md"}

var (
	bitField         = regexp.MustCompile(`^(_\w+)\[(\d+)(:(\d*))?\]$`)
	abbreviatedField = regexp.MustCompile(`^(\d+|[fv]([1-9]|[12]\d|3[012])|type|char6|blob)\*?$`)
	consumingCall    = regexp.MustCompile(`\bd\.\w+\(\)`)
)

func parseBitField(expr string) *BitField {
	parts := bitField.FindStringSubmatch(expr)
	if parts == nil {
		return nil
	}
	from, _ := strconv.Atoi(parts[2])
	end, _ := strconv.Atoi(parts[4])
	return &BitField{Of: parts[1], From: from, Width: max(end-from, 0), IsFlag: parts[3] == ""}
}

func parseInverse(l *loader, text Text) *Inverse {
	switch text.Value {
	case "none":
		return &Inverse{}
	case "always":
		return &Inverse{Always: true, Releases: l.Span(Text{})}
	}
	body, span, _ := strings.Cut(" "+text.Value, " @")
	value, condition, _ := strings.Cut(body, " if ")
	inverse := &Inverse{Value: textPart(text, strings.TrimSpace(value)), Always: condition == "true", Releases: l.Span(textPart(text, span))}
	if !inverse.Always {
		inverse.If = textPart(text, condition)
	}
	checkExpr(l, inverse.Value)
	checkExpr(l, inverse.If)
	return inverse
}

func (s *Spec) resolveWriting(l *loader, w *Writing, read Releases) {
	checkExpr(l, w.WrittenIf)
	w.Written = read & s.SupportedSet()
	if w.WrittenSpan.Line != 0 {
		w.Written = l.Span(w.WrittenSpan) & s.SupportedSet()
	}
	if read != 0 && w.Written&^read != 0 {
		l.Errorf(w.WrittenSpan.Pos, "the record is written for releases that do not read it")
	}
	for _, abbreviation := range w.Abbreviations {
		fields := strings.Fields(abbreviation.Value)
		for i, field := range fields {
			isRest := field == "blob" || strings.HasSuffix(field, "*")
			if !abbreviatedField.MatchString(field) || isRest && i < len(fields)-1 || field == "v1" {
				l.Errorf(abbreviation.Pos, "%q cannot stand there in an abbreviation, which is written as in \"v6 type 0 f8*\"", field)
			}
		}
	}
}

// Mentions returns the names that an expression uses: the free ones, and the selected ones with their dot.
func Mentions(texts ...Text) (names []string) {
	for _, text := range texts {
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile("", -1, len(text.Value)), []byte(text.Value), nil, 0)
		for before := token.EOF; ; {
			_, kind, word := s.Scan()
			if kind == token.EOF {
				break
			}
			if before == token.PERIOD {
				word = "." + word
			}
			if before = kind; kind == token.IDENT || kind.IsKeyword() {
				names = append(names, word)
			}
		}
	}
	return names
}

func isTemporary(name string) bool { return name[0] == '_' }

// inverter works out the encoding of one record.
type inverter struct {
	*Spec
	*Encoding
	l      *loader
	record *BlockRecord
	steps  []*RecordStep
}

func (s *Spec) invertRecord(l *loader, r *BlockRecord, steps []*RecordStep) {
	if r.Written == 0 {
		return
	}
	if _, known := RecordSources[r.From]; r.From != "" && (!known || r.WrittenIf.Line == 0) {
		l.Errorf(r.Pos, "a record is written from a constant or from metadata, and then needs \"written-if\"")
	}
	r.Encoding = &Encoding{}
	v := &inverter{s, r.Encoding, l, r, steps}
	for _, step := range steps {
		v.invert(step)
	}
	v.findValues()
	v.checkComputedFields()
	v.checkNodeFields()
}

func (v *inverter) refuse(step *RecordStep, format string, args ...any) {
	v.l.Errorf(step.Pos, "the record "+v.record.Name+" cannot be written: "+format, args...)
}

func (v *inverter) makesNothing() bool {
	return v.record.Form == nil && v.record.Node == nil && v.record.Into == ""
}

// isReadersOwn reports whether an expression needs what only a reader has.
func (v *inverter) isReadersOwn(text Text) bool {
	return slices.ContainsFunc(Mentions(text), func(name string) bool {
		isStep := slices.ContainsFunc(v.steps, func(s *RecordStep) bool { return s.Name == name })
		return name == "d" || name == "into" || v.record.From != "" && isStep && !isTemporary(name)
	})
}

// consumes reports whether an expression reads operands, as the kinds do.
func (v *inverter) consumes(text Text) bool {
	return slices.ContainsFunc(consumingCall.FindAllString(text.Value, -1), func(call string) bool {
		return call != "d.Left()" && slices.ContainsFunc(v.Bitcode.Kinds, func(kind specfile.Pair[*OperandKind]) bool { return strings.Contains(kind.Value.Read.Value, call) })
	})
}

func (v *inverter) invert(step *RecordStep) {
	w := &WriteStep{RecordStep: step, If: step.When, Releases: step.Releases & v.record.Written}
	if inverse := step.Inverse; inverse != nil {
		w.Value, w.Releases = inverse.Value, w.Releases&inverse.Releases
		if inverse.Always || inverse.If.Line != 0 {
			w.If = inverse.If
		}
	}
	switch isCheck := step.Name == "need" || step.Name == "require"; {
	case w.Releases == 0:
		return
	case step.IsRead():
		v.Writes = append(v.Writes, v.withValue(w))
		if v.consumes(step.Args) {
			v.refuse(step, "the brackets of %s read an operand, which needs a step of its own", step.Name)
		}
		if kind, _ := v.Bitcode.OperandKind(step.Kind); kind != nil && kind.Write.Line == 0 {
			v.refuse(step, "the kind %s has no \"write\"", step.Kind)
		}
	case step.Bits != nil:
		v.Packed = append(v.Packed, v.withValue(w))
	case w.Value.Line != 0 && !isTemporary(step.Name):
		v.Writes = append(v.Writes, w)
	case v.consumes(step.Expr):
		v.refuse(step, "%q reads operands; use a kind, or add \"<-\" and the call that writes them", step.Expr.Value)
	case isCheck && !v.isReadersOwn(step.Expr) && !slices.ContainsFunc(Mentions(step.Expr), isTemporary):
		v.Writes = append(v.Writes, w)
	default:
		return
	}
	if v.isReadersOwn(w.If) {
		v.refuse(step, "only a reader knows whether %s; add \"<- always\", \"<- none\" or \"<- if CONDITION\"", w.If.Value)
	}
}

// withValue says what is written for an operand or a bit field.
func (v *inverter) withValue(w *WriteStep) *WriteStep {
	switch name := (Text{Pos: w.Pos, Value: w.Name}); {
	case w.Name != "_" && isTemporary(w.Name):
		w.Value = name
	case w.Value.Line != 0:
	case w.Name == "_" || v.record.From != "":
		v.refuse(w.RecordStep, "%s has no value; add \"<- VALUE\" or \"<- none\"", w.Name)
	default:
		w.Value = name
		if v.makesNothing() {
			v.Params = append(v.Params, w.RecordStep)
		}
	}
	return w
}

// expressions returns those that a writer evaluates for a step.
func (v *inverter) expressions(w *WriteStep) []Text {
	texts := []Text{w.Value, w.If, w.Count}
	if w.Value.Line == 0 {
		texts = append(texts, w.Expr)
	}
	if kind, params := v.Bitcode.OperandKind(w.Kind); kind != nil {
		for i, arg := range strings.Split(w.Args.Value, ", ") {
			if i < len(params) && slices.Contains(Mentions(kind.Write), params[i]) {
				texts = append(texts, Text{Pos: w.Pos, Value: arg})
			}
		}
	}
	return texts
}

// findValues gives one to each name that starts with _ and that the writer needs.
func (v *inverter) findValues() {
	var needed []string
	need := func(w *WriteStep) {
		for _, name := range Mentions(v.expressions(w)...) {
			if isTemporary(name) && !slices.Contains(needed, name) {
				needed = append(needed, name)
			}
		}
	}
	for _, w := range slices.Concat(v.Writes, v.Packed) {
		need(w)
	}
	for i := 0; i < len(needed); i++ {
		for _, w := range v.valuesOf(needed[i]) {
			need(w)
			v.Values = append(v.Values, w)
		}
	}
	slices.SortFunc(v.Values, func(a, b *WriteStep) int {
		return slices.Index(v.steps, a.RecordStep) - slices.Index(v.steps, b.RecordStep)
	})
}

func (v *inverter) valuesOf(name string) (values []*WriteStep) {
	own := slices.DeleteFunc(slices.Clone(v.steps), func(step *RecordStep) bool { return step.Name != name })
	isRead := slices.ContainsFunc(own, (*RecordStep).IsRead)
	isPacked := slices.ContainsFunc(v.Packed, func(w *WriteStep) bool { return w.Bits.Of == name })
	for _, step := range own {
		w := &WriteStep{RecordStep: step, Releases: step.Releases & v.record.Written}
		switch {
		case step.Inverse != nil && step.Inverse.Value.Line != 0:
			w.Value = step.Inverse.Value
		case step.IsRead() && isPacked:
			w.Value = Text{Pos: step.Pos, Value: "0"}
		case !isRead && step.Bits == nil && !v.isReadersOwn(step.Expr):
			w.Value = step.Expr
		default:
			continue
		}
		values = append(values, w)
	}
	if values == nil && len(own) > 0 {
		v.refuse(own[0], "%s has no value; add \"<- VALUE\", or read bit fields from it", name)
	}
	return values
}

// writtenIn returns the releases in which a field has a part in what is written.
func (v *inverter) writtenIn(field string) (releases Releases) {
	_, isFlag := Lookup(v.Flags, field)
	for _, w := range slices.Concat(v.Values, v.Packed, v.Writes) {
		names := Mentions(w.Value)
		if w.Name == field || slices.Contains(names, field) || slices.Contains(names, "."+GoName(field)) || isFlag && slices.Contains(names, "flags") {
			releases |= w.Releases
		}
	}
	return releases
}

// checkComputedFields refuses a field that a reader works out of operands, and that a writer puts into none.
func (v *inverter) checkComputedFields() {
	for _, step := range v.steps {
		isField := !isTemporary(step.Name) && !slices.Contains(stepWords, step.Name) && !v.makesNothing()
		isLost := isField && step.Releases&v.record.Written != 0 && v.writtenIn(step.Name) == 0 && !slices.Contains(v.record.Omits, step.Name)
		if isLost && slices.ContainsFunc(Mentions(step.Expr), isTemporary) {
			v.refuse(step, "no operand is written from %s", step.Name)
		}
	}
}

// checkNodeFields refuses a node's field that a release has, and that its record would lose.
func (v *inverter) checkNodeFields() {
	if v.record.Node == nil {
		return
	}
	for _, pair := range v.record.Node.Fields {
		field := pair.Value
		if lost := field.Releases & v.record.Written &^ v.writtenIn(field.Name); lost != 0 && !slices.Contains(v.record.Omits, field.Name) {
			v.l.Errorf(v.record.Pos, "the record %s would lose the field %s in %s; give it a step, or list it under \"omits\"",
				v.record.Name, field.Name, lost.Spell(v.ReleaseNames()))
		}
	}
}

// checkAllWritten refuses an instruction or a node that some release has, and that no record holds there.
func (s *Spec) checkAllWritten(l *loader) {
	check := func(at Entry, name string, holds func(*BlockRecord) bool) {
		lacking := at.Releases & s.SupportedSet()
		for _, block := range s.Bitcode.Blocks {
			for _, record := range block.Records {
				if holds(record) {
					lacking &^= record.Written
				}
			}
		}
		if lacking != 0 {
			l.Errorf(at.Pos, "no record of bitcode is written for %s in %s", name, lacking.Spell(s.ReleaseNames()))
		}
	}
	for _, op := range s.Ops() {
		check(op.Entry, op.Word, func(r *BlockRecord) bool { return r.Holds(op) })
	}
	for _, node := range s.Metadata.Nodes {
		check(node.Entry, node.Name, func(r *BlockRecord) bool { return r.Node == node })
	}
}
