package tests

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/verify"
)

func wantRule(t *testing.T, report verify.Report, verdict verify.Verdict, rule, words string) {
	t.Helper()
	if d := report.Diagnostics; report.Verdict != verdict || len(d) != 1 || d[0].Rule != rule || !strings.Contains(d[0].Message, words) {
		t.Errorf("want %s by %s with %q, got %s", verdict, rule, words, describe(report))
	}
}

func TestNestingHasALimit(t *testing.T) {
	nested := func(depth int) verify.Report {
		return verify.String(t.Context(), "", "@g = external global "+strings.Repeat("[1 x ", depth)+"i8"+strings.Repeat("]", depth), verify.Options{})
	}
	if report := nested(1000); report.Verdict != verify.Valid {
		t.Error(describe(report))
	}
	wantRule(t, nested(100_000), verify.Unchecked, diag.RuleLimit, "1000 deep")
}

func TestJoinedAttributeGroupsHaveALimit(t *testing.T) {
	const size = 20_000
	check := func(format string) verify.Report {
		return verify.String(t.Context(), "", fmt.Sprintf(format, "attributes #0 = {"+links(size, ` "key%d"="%d"`)+" }\n"), verify.Options{})
	}
	calls := func(attributes string) string {
		return "define void @f() {\n" + strings.Repeat("  call void @f() "+attributes+"\n", size) + "  ret void\n}\n%s"
	}
	if report := check(calls("#0")); report.Verdict != verify.Valid {
		t.Error(describe(report))
	}
	wantRule(t, check(calls("cold #0")), verify.Unchecked, diag.RuleLimit, "for each byte")
	wantRule(t, check(links(size, "declare void @f%d.%d() cold #0\n")+"%s"), verify.Unchecked, diag.RuleLimit, "for each byte")
}

func TestSizeHasALimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "sparse.ll")
	if err := os.WriteFile(path, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, verify.MaxSize+1); err != nil {
		t.Fatal(err)
	}
	wantRule(t, verify.File(t.Context(), path, verify.Options{}), verify.Unchecked, diag.RuleLimit, "2 GiB")
}

func TestManyFaultsAreAllCounted(t *testing.T) {
	const faults = 100_000
	text := "define void @f() {\n" + strings.Repeat("  store i32 1.0, ptr null\n", faults) + "  ret void\n}"
	for _, text := range []string{text, strings.ReplaceAll(text, "\n", " ")} {
		if report := verify.String(t.Context(), "", text, verify.Options{MaxDiagnostics: 50}); len(report.Diagnostics) != 50 || report.Omitted != faults-50 {
			t.Errorf("got %d findings and %d more", len(report.Diagnostics), report.Omitted)
		}
	}
}

func TestCancellingStopsACheck(t *testing.T) {
	const workers = 3
	ctx, cancel := context.WithCancel(t.Context())
	var bodies atomic.Int32
	canceller := &pack.Pack{Name: "canceller", Body: func(*diag.List, *ir.Module, ir.Global) {
		cancel()
		bodies.Add(1)
	}}
	wantRule(t, verify.String(ctx, "", synthetic(1000, false), verify.Options{Packs: []*pack.Pack{canceller}, Workers: workers}), verify.Unchecked, diag.RuleUnreadable, "canceled")
	if bodies.Load() > workers {
		t.Errorf("%d bodies were checked by %d workers", bodies.Load(), workers)
	}
}

func TestAPanicCostsOnlyTheVerdict(t *testing.T) {
	faulty := &pack.Pack{Name: "faulty", Module: func(*diag.List, *ir.Module) { panic("trial") }}
	wantRule(t, verify.String(t.Context(), "", synthetic(1, false), verify.Options{Packs: []*pack.Pack{faulty}}), verify.Unchecked, diag.RuleInternal, "trial")
}
