package assembler

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/decode"
	"github.com/llvet/llvet/runtime/encode"
	"github.com/llvet/llvet/runtime/ir"
)

type comdat struct {
	name      ir.Str
	selection enum.Selection
}

// numberGlobals gives the variables the lowest numbers, as LLVM does.
func (s *survey) numberGlobals() {
	for _, kind := range []ir.ValueKind{ir.VariableValue, ir.FunctionValue, ir.AliasValue, ir.IFuncValue} {
		for g := range s.M.AllGlobals() {
			if g.Kind() == kind {
				s.addGlobal(g)
				s.spendAt(len(s.globals), int(s.M.Globals.Len()))
			}
		}
	}
}

func (s *survey) addGlobal(g ir.Global) {
	s.Values[g.ID] = encode.GlobalSlot | encode.Slot(len(s.globals))
	s.globals = append(s.globals, g)
	s.TypeNumber(g.Type())
	if index := g.Header().Comdat; index != 0 && s.Comdats[index] == 0 {
		own, symbol := s.M.Comdats[index-1], g.Data().Name
		if own.Name != g.Text() {
			symbol = s.M.AddText(own.Name)
		}
		s.comdats = append(s.comdats, comdat{symbol, own.Selection})
		s.Comdats[index] = uint32(len(s.comdats))
	}
	if b := g.Body(); b != nil {
		s.bodies = append(s.bodies, body{Body: b})
	}
}

// targets writes what the module says of itself.
func (w *writer) targets() {
	text := func(write func(*encode.Encoder, ir.Str), text string) {
		write(w.Encoder, w.M.AddText(text))
		w.emit(0)
	}
	if w.M.Triple != "" {
		text(records.WriteModuleTriple, w.M.Triple)
	}
	if w.M.Layout.Text != "" {
		text(records.WriteModuleDatalayout, w.M.Layout.Text)
	}
	hasProperties := w.M.Has(release.ModuleAsmProperties)
	for asm := w.M.Asm; len(asm) > 0; {
		// Where assembly has no properties, a record replaces that before it.
		var code strings.Builder
		properties := asm[0].Properties
		for ; len(asm) > 0 && (!hasProperties || slices.Equal(asm[0].Properties, properties)); asm = asm[1:] {
			code.WriteString(asm[0].Text)
		}
		for i := 0; i < len(properties) && hasProperties; i++ {
			text(records.WriteModuleAsmProperty, properties[i][0]+"\x00"+properties[i][1])
		}
		text(records.WriteModuleAsm, code.String())
	}
	if w.M.HasSourceName {
		text(records.WriteModuleSourceFilename, w.M.SourceName)
	}
}

// headers writes the globals, after the names that they refer to by number.
func (w *writer) headers() {
	for _, name := range w.Sections.Names {
		records.WriteModuleSectionName(w.Encoder, name)
		w.emit(0)
	}
	for _, name := range w.Collectors.Names {
		records.WriteModuleGcName(w.Encoder, name)
		w.emit(0)
	}
	for _, own := range w.comdats {
		records.WriteModuleComdat(w.Encoder, own.name, own.selection)
		w.emit(0)
	}
	for i, g := range w.globals {
		w.header(g)
		w.spendAt(i, len(w.globals))
	}
}

func (w *writer) header(g ir.Global) {
	operand := func(index int) uint64 {
		if v := g.Operand(index); v.Exists() {
			return uint64(w.NumberOf(v)) + 1
		}
		return 0
	}
	header := decode.Global{
		GlobalData: *g.Header(), Kind: g.Kind(), Symbol: g.Data().Name, Space: g.Type().Space(), Initializer: operand(ir.GlobalOperandInitializer),
		Prefix: operand(ir.GlobalOperandPrefix), Prologue: operand(ir.GlobalOperandPrologue), Personality: operand(ir.GlobalOperandPersonality),
	}
	records.EncodeModuleGlobal(w.Encoder, &header)
	w.emit(g.Pos())
}

// wrap puts before the bitcode of Apple's targets the header that their tools expect, and pads it.
func wrap(m *ir.Module, bitcode []byte) []byte {
	if !records.IsWrapped(m.Target()) {
		return bitcode
	}
	const magic, version, size, multiple = 0x0b17c0de, 0, 20, 16
	file := make([]byte, 0, size+len(bitcode)+multiple)
	for _, word := range []uint32{magic, version, size, uint32(len(bitcode)), records.WrappedCPU(m.Target())} {
		file = binary.LittleEndian.AppendUint32(file, word)
	}
	file = append(file, bitcode...)
	return append(file, make([]byte, -len(file)&(multiple-1))...)
}
