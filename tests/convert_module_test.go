package tests

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/convert"
	"github.com/llvet/llvet/runtime/handle"
	"github.com/llvet/llvet/runtime/module"
	"github.com/llvet/llvet/runtime/verify"
)

func loadToConvert(t *testing.T, data string, options verify.Options) *module.Module {
	t.Helper()
	m, err := module.Load(t.Context(), "in.ll", []byte(data), options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func textOfModule(t *testing.T, m *module.Module) string {
	t.Helper()
	var text strings.Builder
	if err := m.Print(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// convertBothWays holds convert.Module to what convert.To does, and returns the bitcode of the result, if any.
func convertBothWays(t *testing.T, data string, from, to release.Release) (bitcode string) {
	t.Helper()
	options := verify.Options{Release: from}
	m := loadToConvert(t, data, options)
	before := textOfModule(t, m)
	converted, got, err := convert.Module(t.Context(), m, to)
	want, wantErr := convert.To(t.Context(), to, "in.ll", []byte(data), options)
	if err != nil || wantErr != nil || (converted == nil) != (want.Text == nil) || got.Report.Verdict != want.Report.Verdict {
		t.Fatalf("from %v to %v: %v %v, want %v %v\n%s", from, to, err, got.Report, wantErr, want.Report, before)
	}
	if after := textOfModule(t, m); after != before || m.Release() != from {
		t.Fatalf("from %v to %v, the original\n%s\nhas become\n%s", from, to, before, after)
	}
	if converted == nil {
		return ""
	}
	_, wantText, _ := strings.Cut(string(want.Text), "\n")
	if text := textOfModule(t, converted); text != wantText || converted.Release() != to || !maps.Equal(got.Dropped, want.Dropped) {
		t.Fatalf("from %v to %v: got %v\n%s\nwant %v\n%s", from, to, got.Dropped, text, want.Dropped, wantText)
	}
	var gotCode, wantCode bytes.Buffer
	err = converted.WriteBitcode(t.Context(), &gotCode)
	_, wantErr = convert.WriteBitcode(t.Context(), &wantCode, to, "in.ll", []byte(data), options)
	if wantErr != nil || !bytes.Equal(gotCode.Bytes(), wantCode.Bytes()) {
		t.Fatalf("from %v to %v, the bitcode differs: %v, %v\n%s", from, to, err, wantErr, before)
	}
	return gotCode.String()
}

func TestALoadedModuleConvertsAsItsInputDoes(t *testing.T) {
	t.Parallel()
	turn, converted := 0, 0
	for text, from := range newestExamples() {
		turn += 7
		to := release.Oldest + release.Release(turn%int(release.Newest-release.Oldest+1))
		if bitcode := convertBothWays(t, text, from, to); bitcode != "" {
			converted++
			convertBothWays(t, bitcode, to, from)
		}
	}
	if converted == 0 {
		t.Error("nothing was converted")
	}
}

// forOldReleases has one instruction, %1, that LLVM 7 cannot say.
const forOldReleases = `define i32 @f(ptr %p, i32 %n) {
  %1 = atomicrmw xor ptr %p, i32 1 monotonic, align 1
  %2 = call i32 @llvm.smax.i32(i32 %n, i32 1)
  %3 = atomicrmw add ptr %p, i32 %2 monotonic, align 4
  ret i32 %3
}
`

// withoutSource makes a module like one that is built in memory, all by the call that calls this.
func withoutSource(m *module.Module) {
	var caller [1]uintptr
	runtime.Callers(2, caller[:])
	own := (*handle.Module)(m).Loaded().Module
	for v := range own.AllValues() {
		if v.Data().Name.Len > 0 {
			v.Data().Name = own.AddText(v.Text())
		}
	}
	own.Source, own.Spans, own.IsEdited = "", nil, true
	at := own.Blame(0, caller[0])
	for v := range own.AllValues() {
		v.Data().Pos = at
		for i := range v.UseList() {
			v.UseList()[i].Pos = at
		}
	}
}

func TestAModuleWithoutSourceConverts(t *testing.T) {
	t.Parallel()
	options := verify.Options{Release: release.V22}
	for to := release.Oldest; to <= release.Newest; to++ {
		text := strings.Replace(forOldReleases, "align 1", "align 4", 1)
		m := loadToConvert(t, text, options)
		withoutSource(m)
		converted, result, err := convert.Module(t.Context(), m, to)
		if converted == nil {
			t.Fatalf("for %v: %v %v", to, err, result.Report)
		}
		var bitcode strings.Builder
		if err := converted.WriteBitcode(t.Context(), &bitcode); err != nil {
			t.Fatalf("for %v: %v", to, err)
		}
		for _, data := range []string{textOfModule(t, converted), bitcode.String()} {
			if err := verify.String(t.Context(), "", data, verify.Options{Release: to}).Err(); err != nil {
				t.Errorf("for %v: %v", to, err)
			}
		}
	}
}

func TestARefusalNamesTheCaller(t *testing.T) {
	t.Parallel()
	m := loadToConvert(t, forOldReleases, verify.Options{Release: release.V22})
	_, file, line, _ := runtime.Caller(0)
	withoutSource(m)
	converted, result, err := convert.Module(t.Context(), m, release.V7)
	if want := fmt.Sprintf("%s:%d: error: ", file, line+1); converted != nil || err != nil || !strings.HasPrefix(result.Report.String(), want) {
		t.Errorf("got %v, %v", err, result.Report)
	}
}

func TestAnEditedModuleConvertsAsItIsNow(t *testing.T) {
	t.Parallel()
	m := loadToConvert(t, forOldReleases, verify.Options{Release: release.V22})
	insts := slices.Collect(m.Function("f").Instructions())
	edits := m.Edit()
	converts := func() (*module.Module, verify.Report) {
		if err := edits.Commit(t.Context()); err != nil {
			t.Fatal(err)
		}
		converted, result, err := convert.Module(t.Context(), m, release.V7)
		if err != nil {
			t.Fatal(err)
		}
		return converted, result.Report
	}
	if converted, report := converts(); converted != nil || report.Diagnostics[0].Line != 2 {
		t.Errorf("unedited: %v", report)
	}
	edits.Remove(insts[0])
	if converted, report := converts(); converted == nil {
		t.Errorf("without what is refused: %v", report)
	}
	edits.MoveBefore(insts[2], insts[1])
	if converted, report := converts(); converted != nil || report.Diagnostics[0].Rule != "dominance" || report.Diagnostics[0].Caller == "" {
		t.Errorf("with a fault: %v", report)
	}
}

func TestWhatCannotBeConvertedGivesNoModule(t *testing.T) {
	t.Parallel()
	fragment := loadToConvert(t, "define void @f() {\n  call void @g()\n  ret void\n}\n", verify.Options{Release: release.V22, Fragment: true})
	if converted, result, _ := convert.Module(t.Context(), fragment, 0); fragment.Report().Err() != nil || converted != nil || result.Report.Verdict != verify.Invalid {
		t.Errorf("a fragment: %v", result.Report)
	}
	m := loadToConvert(t, forOldReleases, verify.Options{Release: release.V22})
	if converted, _, err := convert.Module(t.Context(), m, release.V2_9); converted != nil || err == nil {
		t.Error("a module is converted for LLVM 2.9")
	}
	if converted, _, err := convert.Module(t.Context(), nil, release.V22); converted != nil || err == nil {
		t.Error("nil is converted")
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if converted, _, err := convert.Module(ended, m, release.V21); converted != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("with a context that has ended: %v", err)
	}
}
