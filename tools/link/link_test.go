package link

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	rules "github.com/llvet/llvet/generated/packs/link"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/verify"
)

// broken links the modules of a text, which lines "; ---" part, and returns the rule of each finding.
func broken(t *testing.T, text string, r release.Release) (ids []string) {
	t.Helper()
	modules := strings.Split(pack.SpellPointers(text, r), "; ---\n")
	check := func(i int, p *pack.Pack) verify.Report {
		return verify.String(t.Context(), fmt.Sprint(i), modules[i], verify.Options{Release: r, Packs: []*pack.Pack{p}})
	}
	var inputs []*Input
	for i := range modules {
		inputs = append(inputs, Survey(func(p *pack.Pack) verify.Report { return check(i, p) }))
	}
	Compare(inputs)
	for i, input := range inputs {
		for _, d := range check(i, input.Pack()).Diagnostics {
			if d.Severity == verify.Error || strings.HasPrefix(d.Rule, "link-") {
				ids = append(ids, d.Rule)
			}
		}
	}
	return ids
}

func TestExamples(t *testing.T) {
	for _, rule := range rules.Pack().Rules {
		if len(rule.Linked) == 0 {
			t.Errorf("%s has no example", rule.ID)
		}
		for _, example := range rule.Linked {
			for r := release.Oldest; r <= release.Newest; r++ {
				if !r.In(example.Releases) {
					continue
				}
				if got := broken(t, example.Reject, r); !slices.Equal(got, []string{rule.ID}) {
					t.Errorf("LLVM %v: want %s, got %v\n%s", r, rule.ID, got, example.Reject)
				}
				if got := broken(t, example.Accept, r); got != nil {
					t.Errorf("LLVM %v: want nothing, got %v\n%s", r, got, example.Accept)
				}
			}
		}
	}
}

func TestWhatFrontEndsMean(t *testing.T) {
	define := func(header string) string { return "define " + header + " {\n  unreachable\n}\n" }
	call := func(declaration, call string) string {
		return "declare " + declaration + "\ndefine internal void @caller() {\n  call " + call + "\n  ret void\n}\n"
	}
	flag := func(fields string) string { return "!llvm.module.flags = !{!0}\n!0 = !{" + fields + "}\n" }
	for name, c := range map[string]struct{ first, second, want string }{
		"only the address":    {define("i32 @f(i32)"), "declare void @f()\n@table = global ptr @f", ""},
		"no prototype":        {define("i32 @f(i32)"), call("i32 @f(...)", "i32 (...) @f(i32 1)"), ""},
		"an ignored result":   {define("i32 @f()"), call("void @f()", "void @f()"), ""},
		"an ignored struct":   {define("{i64, i64, i64, i64} @f()"), call("void @f()", "void @f()"), "link-type"},
		"a struct in pieces":  {define("void @f(i64, i64)"), call("void @f({i64, i64})", "void @f({i64, i64} poison)"), ""},
		"another struct name": {"%A = type {i8}\n" + define("%A @f()"), "%B = type {i8}\n" + call("%B @f()", "%B @f()"), ""},
		"other fields":        {"%A = type {i8}\n" + define("%A @f()"), "%A = type {i64}\n" + call("%A @f()", "%A @f()"), "link-type"},
		"sret in the call":    {define("void @f(ptr sret(i64))"), call("void @f(ptr)", "void @f(ptr sret(i64) null)"), ""},
		"sret in neither":     {define("void @f(ptr sret(i64))"), call("void @f(ptr)", "void @f(ptr null)"), "link-passing"},
		"through an alias":    {define("void @g(i64)") + "@f = alias void (i64), ptr @g", call("void @f(i8)", "void @f(i8 0)"), "link-type"},
		"through two aliases": {define("void @h(i64)") + "@g = alias void (i64), ptr @h\n@f = alias void (i64), ptr @g", call("void @f(i8)", "void @f(i8 0)"), "link-type"},
		"internal twins":      {define("internal void @f()"), define("void @f()"), ""},
		"an inline copy":      {define("available_externally void @f()"), define("void @f()"), ""},
		"unknown length":      {"@a = global [4 x i32] zeroinitializer", "@a = external global [0 x i32]", ""},
		"the larger common":   {"@a = common global i32 0", "@a = common global i64 0", ""},
		"a replaced weak":     {"@a = weak global i64 0", "@a = global i32 0", "link-size"},
		"an override":         {flag(`i32 1, !"k", i32 1`), flag(`i32 4, !"k", i32 2`), ""},
		"warning and max":     {flag(`i32 2, !"k", i32 1`), flag(`i32 7, !"k", i32 1`), ""},
		"an upgraded flag":    {flag(`i32 1, !"PIC Level", i32 1`), flag(`i32 8, !"PIC Level", i32 2`), ""},
		"tuples that differ":  {flag(`i32 1, !"k", !{!"a"}`), flag(`i32 1, !"k", !{!"b"}`), "link-module-flag"},
		"a flag in itself":    {flag(`i32 1, !"k", !0`), flag(`i32 1, !"k", !0`), "link-module-flag"},
		"ARM and Thumb":       {`target triple = "armv7-linux-gnueabihf"`, `target triple = "thumbv7-unknown-linux-gnueabihf"`, ""},
	} {
		if got := strings.Join(broken(t, c.first+"\n; ---\n"+c.second, release.Newest), " "); got != c.want {
			t.Errorf("%s: want %q, got %q", name, c.want, got)
		}
	}
}

// TestWhatTheLinkerRefuses has the answers of llvm-link 22.
func TestWhatTheLinkerRefuses(t *testing.T) {
	comdat := func(selection, members string) string { return "$c = comdat " + selection + "\n" + members }
	exact := func(value string) string { return comdat("exactmatch", "@c = global "+value+", comdat") }
	table := func(last string) string {
		return exact("[100 x i32] [" + strings.Repeat("i32 1, ", 99) + "i32 " + last + "]")
	}
	aliased := func(size string) string {
		return comdat("samesize", "@0 = private global ["+size+" x i8] zeroinitializer, comdat($c)\n@1 = private alias i8, ptr @0\n@c = alias i8, getelementptr (i8, ptr @1, i32 1)")
	}
	used := func(rest string) string {
		return "@g = external global i8\n@llvm.used = appending global [1 x ptr] [ptr @g]" + rest
	}
	list := func(fields string) string {
		return "%T = type " + fields + "\n@l = appending global [1 x %T] zeroinitializer"
	}
	flag := func(fields string) string { return "!llvm.module.flags = !{!0}\n!0 = !{" + fields + "}\n" }
	required := func(behavior, value string) string {
		return "!llvm.module.flags = !{!0, !1}\n!0 = !{i32 " + behavior + `, !"k", ` + value + "}\n" + `!1 = !{i32 3, !"r", !{!"k", ` + value + "}}"
	}
	for name, c := range map[string]struct {
		modules []string
		want    string
	}{
		"an alias of an alias in a comdat": {[]string{aliased("2"), aliased("2")}, ""},
		"the size behind an alias":         {[]string{aliased("2"), aliased("3")}, "link-duplicate"},
		"equal tables":                     {[]string{table("1"), table("1")}, ""},
		"tables that differ":               {[]string{table("1"), table("2")}, "link-duplicate"},
		"two spellings":                    {[]string{exact(`[2 x i8] c"@%"`), exact("[2 x i8] [i8 64, i8 37]")}, ""},
		"an address":                       {[]string{exact("ptr @c"), exact("ptr @c")}, "link-duplicate"},
		"any and nodeduplicate":            {[]string{comdat("any", "@a = global i8 0, comdat($c)"), comdat("nodeduplicate", "@b = global i8 0, comdat($c)")}, "link-duplicate"},
		"both kept":                        {[]string{comdat("nodeduplicate", "@c = global i8 0, comdat"), comdat("nodeduplicate", "@c = global i8 0, comdat")}, "link-duplicate"},
		"discarded with its comdat":        {[]string{comdat("any", "@c = global i8 0, comdat\n@a = global i8 0"), comdat("any", "@a = global i8 0, comdat($c)")}, ""},
		"kept with its comdat":             {[]string{comdat("any", "@a = global i8 0, comdat($c)"), comdat("any", "@c = global i8 0, comdat\n@a = global i8 0")}, "link-duplicate"},
		"LLVM's own list":                  {[]string{used(""), used(`, section "llvm.metadata"`)}, "link-appending"},
		"a packed element":                 {[]string{list("{i8}"), list("<{i8}>")}, "link-appending"},
		"a declared list":                  {[]string{list("{i8}"), "@l = external global [2 x i8]"}, ""},
		"an override that comes too late":  {[]string{flag(`i32 1, !"k", i32 1`), flag(`i32 1, !"k", i32 2`), flag(`i32 4, !"k", i32 3`)}, "link-module-flag"},
		"a warning that becomes max":       {[]string{flag(`i32 2, !"k", i32 1`), flag(`i32 7, !"k", i32 1`), flag(`i32 8, !"k", i32 1`)}, "link-module-flag"},
		"arrays in flags":                  {[]string{flag(`i32 1, !"k", [2 x i32] [i32 1, i32 2]`), flag(`i32 1, !"k", [2 x i32] [i32 1, i32 3]`)}, "link-module-flag"},
		"a required minimum":               {[]string{required("8", "i32 1"), flag(`i32 1, !"other", i32 1`)}, "link-module-flag"},
		"a required list":                  {[]string{required("5", "!{}"), flag(`i32 5, !"k", !{}`)}, "link-module-flag"},
	} {
		if got := strings.Join(broken(t, strings.Join(c.modules, "\n; ---\n"), release.V22), " "); got != c.want {
			t.Errorf("%s: want %q, got %q", name, c.want, got)
		}
	}
}

func TestArchivesGiveWhatIsNeeded(t *testing.T) {
	file := func(isArchive bool, name, text string) *Input {
		input := Survey(func(p *pack.Pack) verify.Report {
			return verify.String(t.Context(), name, text, verify.Options{Packs: []*pack.Pack{p}})
		})
		input.IsArchive = isArchive
		return input
	}
	names := func(inputs ...*Input) (names []string) {
		for _, m := range linked(inputs) {
			names = append(names, m.Name)
		}
		return names
	}
	program := file(false, "program", "@own = global i8 0\n@a = external global i8\n@maybe = extern_weak global i8")
	replaced := file(true, "replaced", "@own = global i8 0\n@maybe = global i8 0")
	indirect := file(true, "indirect", "@b = global i8 0\n@a = external global i8")
	direct := file(true, "direct", "@a = global i8 0\n@b = external global i8\n@own = external global i8")
	if got := names(replaced, indirect, direct, program); !slices.Equal(got, []string{"program", "direct", "indirect"}) {
		t.Errorf("beside a program, got %v", got)
	}
	if got := names(replaced, indirect, direct); len(got) != 3 {
		t.Errorf("alone, got %v", got)
	}
}
