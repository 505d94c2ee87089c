// Package assembler writes a loaded module as bitcode of its release. It owns the numbering of
// values and metadata, and the order of blocks; the layouts of records are generated.
package assembler

import (
	"context"
	"fmt"
	"math/bits"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/typerecords"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/encode"
	"github.com/llvet/llvet/runtime/internal/parallel"
	"github.com/llvet/llvet/runtime/internal/upgrade"
	"github.com/llvet/llvet/runtime/ir"
)

// Result is what becomes of a module.
type Result struct {
	// Bitcode is nil if there are Refusals: the places that the release's bitcode cannot hold.
	Bitcode  []byte
	Refusals []diag.Finding
	// LostOrders counts the use-list orders that are not carried over.
	LostOrders int
}

// Options holds those of verify.Options that bear on writing. They do not change the bytes.
type Options struct {
	Workers int
	Spent   func(end int)
}

// Module writes one that its release accepts with its debug info, and may change it.
func Module(ctx context.Context, m *ir.Module, options Options) (Result, error) {
	orders := len(m.UseOrders)
	if !m.Bitcode || m.IsEdited {
		if err := upgrade.Text(m); err != nil {
			return Result{}, err
		}
	}
	s := newSurvey(m)
	s.spent = options.Spent
	s.run(ctx)
	if err := ctx.Err(); err != nil || s.refusals != nil {
		return Result{Refusals: s.refusals}, err
	}
	w := &writer{plan: s.plan, Encoder: s.Encoder, out: bitstream.NewFile()}
	w.file(ctx, max(options.Workers, 1))
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	return Result{Bitcode: wrap(w.M, w.out.Data()), LostOrders: orders - s.keptOrders}, nil
}

// plan is what the survey leaves for the writers, beside the encoders' tables.
type plan struct {
	// globals is in the order of the numbers, and so is each of the lists after it.
	globals []ir.Global
	comdats []comdat
	// constants holds the places of those of the module level.
	constants  []uint32
	groups     [][]uint64
	lists      [][]uint64
	bundleTags encode.List

	bodies []body
	// facts has an entry for each place of a constant.
	facts   []constantFacts
	kinds   map[string]*kind
	schemes map[uint32]*bitstream.Scheme
	spent   func(end int)
}

// writer sends the records of an encoder to a stream or, in a survey, to that.
type writer struct {
	*plan
	*encode.Encoder
	out    *bitstream.Writer
	survey *survey
}

// spend says that the names which have been read from the input will not be read again soon.
func (w *writer) spend() {
	if w.spent != nil {
		w.spent(len(w.M.Source))
	}
}

// spendAt does so a few times in a loop over so many things.
func (w *writer) spendAt(index, count int) {
	if index%(count/8+64) == 0 {
		w.spend()
	}
}

// emit takes the encoder's record, which is about something at a position.
func (w *writer) emit(at ir.Pos) {
	if w.survey != nil {
		w.survey.look(at)
	} else {
		w.out.Write(w.Code, w.Ops, w.Tail)
	}
}

func (w *writer) block(id uint32, content func()) {
	if w.survey != nil {
		content()
		return
	}
	w.out.Enter(w.schemes[id])
	content()
	w.out.Leave()
}

// list writes a block of so many records, unless that would be empty.
func (w *writer) list(id uint32, count int, encode func(index int)) {
	if count == 0 {
		return
	}
	w.block(id, func() {
		for i := range count {
			encode(i)
			w.emit(0)
		}
	})
}

// sharedBlocks are those that bodies have too, so that their abbreviations are defined once.
var sharedBlocks = []uint32{records.FunctionBlock, records.ConstantsBlock, records.MetadataBlock, records.AttachmentsBlock, records.SymtabBlock}

func (w *writer) makeSchemes() {
	typeBits := uint8(bits.Len(uint(len(w.Types))))
	w.schemes = map[uint32]*bitstream.Scheme{}
	for _, id := range records.Blocks {
		w.schemes[id] = bitstream.NewScheme(id, records.Abbreviations(id, w.M.Release, typeBits))
	}
	w.schemes[records.TypesBlock] = bitstream.NewScheme(records.TypesBlock, typerecords.Abbreviations(typeBits))
}

func (w *writer) file(ctx context.Context, workers int) {
	w.makeSchemes()
	// Bitcode is seldom longer than its text, or than half as much again as other bitcode.
	w.out.Grow(len(w.M.Source) * 3 / 2)
	w.block(records.IdentificationBlock, func() {
		records.WriteIdentificationString(w.Encoder, w.M.AddText(fmt.Sprintf("LLVM%v.0.0-llvet", w.M.Release)))
		w.emit(0)
		records.WriteIdentificationEpoch(w.Encoder)
		w.emit(0)
	})
	w.block(records.ModuleBlock, func() { w.module(ctx, workers) })
	w.block(records.StrtabBlock, func() {
		records.WriteStrtabBlob(w.Encoder, w.Strtab.String())
		w.emit(0)
	})
}

func (w *writer) module(ctx context.Context, workers int) {
	records.WriteModuleVersion(w.Encoder)
	w.emit(0)
	var shared []*bitstream.Scheme
	for _, id := range sharedBlocks {
		shared = append(shared, w.schemes[id])
	}
	w.out.Share(shared...)
	w.types()
	w.attributes()
	w.targets()
	w.headers()
	w.spend()
	symtabField := w.reserveSymtabOffset()
	w.constantsBlock(w.constants)
	w.kindNames()
	w.list(records.BundleTagsBlock, len(w.bundleTags.Names), func(i int) { records.WriteBundleTagsTag(w.Encoder, w.bundleTags.Names[i]) })
	w.list(records.SyncScopesBlock, len(w.Scopes.Names), func(i int) { records.WriteSyncScopesName(w.Encoder, w.Scopes.Names[i]) })

	// The rest is blocks, which each start at a word.
	runs := splitBodies(w.bodies, workers)
	parts := make([]*bitstream.Writer, 1+len(runs))
	parallel.Each(len(parts), workers, func(i int) {
		own := &writer{plan: w.plan, Encoder: w.Fork(), out: w.out.Fork()}
		if parts[i] = own.out; i == 0 {
			own.metadata()
		} else {
			own.run(ctx, runs[i-1])
		}
		own.spend()
	})
	w.out.Join(parts[0])
	for i, run := range runs {
		for j := range run {
			run[j].word += wordAt(w.out)
		}
		w.out.Join(parts[1+i])
	}
	if len(w.bodies) > 0 {
		w.out.Patch(symtabField, uint32(wordAt(w.out)))
		w.list(records.SymtabBlock, len(w.bodies), func(i int) {
			b := &w.bodies[i]
			records.WriteSymtabFunction(w.Encoder, uint64(w.NumberOf(w.M.Value(b.Function))), b.word, ir.Str{})
		})
	}
}

// wordAt returns the next word of the whole stream, counted from its magic number.
func wordAt(out *bitstream.Writer) uint64 { return out.Offset() / 32 }

// reserveSymtabOffset writes the record that lets LLVM find each body without reading the others, and returns the offset of its field.
func (w *writer) reserveSymtabOffset() uint64 {
	if len(w.bodies) > 0 {
		records.WriteModuleSymtabOffset(w.Encoder, 0)
		w.emit(0)
	}
	return w.out.Offset() - 32
}

func (w *writer) types() {
	w.block(records.TypesBlock, func() {
		typerecords.WriteNumentry(w.Encoder, len(w.Types))
		w.emit(0)
		for _, t := range w.Types {
			if t.Name() != "" && !w.M.Numbered[t.ID] {
				typerecords.WriteStructName(w.Encoder, t.Name())
				w.emit(0)
			}
			if !typerecords.Encode(w.Encoder, t) {
				w.lacks("the type " + t.String())
			}
			w.emit(t.Pos())
		}
	})
}

func (w *writer) lacks(what string) { w.Fail("there is no record for " + what) }

// DeclareImplicit declares the intrinsics that a text only calls, where and as LLVM's parser does.
func DeclareImplicit(m *ir.Module) error { return upgrade.DeclareImplicit(m) }
