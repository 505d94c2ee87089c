package module_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/llvet/llvet/runtime/module"
)

func refs[V interface{ Ref() string }](values []V) string {
	var words []string
	for _, v := range values {
		words = append(words, v.Ref())
	}
	return strings.Join(words, " ")
}

const tangle = `@g = global i32 0
@table = global [2 x ptr] [ptr @g, ptr getelementptr (i8, ptr @g, i64 1)]
@outer = global ptr @table
@self = global ptr @self
@other = alias void (), ptr @odd

declare void @leaf()
declare void @llvm.trap()

define void @even() {
  call void @other(), !note !{}
  call void @leaf()
  call void @odd()
  ret void
}

define void @odd() {
  call void @even()
  call void @llvm.trap()
  call void asm "", ""()
  ret void
}

define void @top(ptr %p) {
entry:
  %same = icmp eq ptr @g, @g
  %far = load i8, ptr getelementptr (i8, ptr @g, i64 2)
  br label %again
again:
  call void %p()
  call void @even()
  br i1 %same, label %again, label %end
end:
  ret void
}
`

func TestUsers(t *testing.T) {
	m := mustLoad(tangle)
	for name, want := range map[string]string{"g": "%same @table %far", "table": "@outer", "outer": "", "self": "@self"} {
		got, want := strings.Fields(refs(m.Global(name).Users())), strings.Fields(want)
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) {
			t.Errorf("@%s is used by %v, want %v", name, got, want)
		}
	}
}

func TestCallGraph(t *testing.T) {
	m := mustLoad(tangle)
	graph := m.CallGraph()
	describe := func(graph module.CallGraph, name string) string {
		fn := m.Function(name)
		return fmt.Sprintf("%s; %s; %v %v", refs(graph.Callees(fn)), refs(graph.Callers(fn)), graph.IsRecursive(fn), graph.CallsIndirectly(fn))
	}
	for name, want := range map[string]string{
		"even": "@odd @leaf; @odd @top; true false", "odd": "@even; @even; true false", "top": "@even; ; false true",
		"leaf": "; @even; false false", "llvm.trap": "; ; false false", "absent": "; ; false false",
	} {
		if got := describe(graph, name); got != want {
			t.Errorf("@%s: got %q, want %q", name, got, want)
		}
	}
	edits := m.Edit()
	edits.Remove(instructionsOf(m, "odd")[0])
	if err := edits.Commit(t.Context()); err != nil {
		t.Fatal(err)
	}
	if got := describe(m.CallGraph(), "even"); got != "@odd @leaf; @top; false false" {
		t.Errorf("after an edit: %q", got)
	}
}

// randomFlow returns a function whose blocks branch anywhere but to the entry.
func randomFlow(random *rand.Rand) module.Function {
	var text strings.Builder
	count := 2 + random.IntN(10)
	text.WriteString("define void @f(i1 %c) {\n")
	for i := range count {
		fmt.Fprintf(&text, "b%d:\n", i)
		first, second := 1+random.IntN(count-1), 1+random.IntN(count-1)
		if random.IntN(8) == 0 {
			text.WriteString("  ret void\n")
		} else {
			fmt.Fprintf(&text, "  br i1 %%c, label %%b%d, label %%b%d\n", first, second)
		}
	}
	return mustLoad(text.String() + "}\n").Function("f")
}

// reached returns the blocks that paths from some lead to without one to avoid.
func reached(from []module.Block, avoided module.Block, next func(module.Block) []module.Block) map[module.Block]bool {
	seen := map[module.Block]bool{}
	for ; len(from) > 0; from = from[1:] {
		if block := from[0]; block != avoided && !seen[block] {
			seen[block] = true
			from = append(from, next(block)...)
		}
	}
	return seen
}

func TestDominatorsMeetTheirDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		fn := randomFlow(random)
		blocks, tree := slices.Collect(fn.Blocks()), fn.Dominators()
		live := reached(blocks[:1:1], module.Block{}, module.Block.Successors)
		for _, a := range blocks {
			without := reached(blocks[:1:1], a, module.Block.Successors)
			for _, b := range blocks {
				isStrict := !without[b] && live[b] && a != b
				if tree.Dominates(a, b) == without[b] || tree.IsReachable(b) != live[b] || tree.Dominates(a, tree.Immediate(b)) != isStrict {
					t.Fatalf("%s and %s in\n%s", a.Ref(), b.Ref(), printed(t, fn.Module()))
				}
			}
		}
	}
}

func TestLoopsMeetTheirDefinition(t *testing.T) {
	random, deepest := rand.New(rand.NewPCG(3, 4)), 0
	for range 1000 {
		fn := randomFlow(random)
		tree, want := fn.Dominators(), map[module.Block][]module.Block{}
		for header := range fn.Blocks() {
			latches := slices.DeleteFunc(header.Predecessors(), func(b module.Block) bool { return !tree.IsReachable(b) || !tree.Dominates(header, b) })
			if len(latches) > 0 {
				inside := reached(latches, header, module.Block.Predecessors)
				want[header] = slices.DeleteFunc(slices.Collect(fn.Blocks()), func(b module.Block) bool { return b != header && !(inside[b] && tree.IsReachable(b)) })
			}
		}
		loops := fn.Loops()
		if len(loops) != len(want) {
			t.Fatalf("%d loops, want %d, in\n%s", len(loops), len(want), printed(t, fn.Module()))
		}
		for i, loop := range loops {
			depth, parent := 1, module.Loop{}
			for _, earlier := range loops[:i] {
				if slices.Contains(want[earlier.Header()], loop.Header()) {
					depth, parent = depth+1, earlier
				}
			}
			if !slices.Equal(loop.Blocks(), want[loop.Header()]) || loop.Depth() != depth || loop.Parent() != parent {
				t.Fatalf("the loop %s of depth %d in\n%s", refs(loop.Blocks()), loop.Depth(), printed(t, fn.Module()))
			}
			deepest = max(deepest, depth)
		}
	}
	if deepest < 3 {
		t.Errorf("no loop is deeper than %d", deepest)
	}
}

func TestAnalysesOfZeroAndForeignHandles(t *testing.T) {
	m, foreign := mustLoad(tangle), mustLoad(tangle)
	for _, graph := range []module.CallGraph{{}, (*module.Module)(nil).CallGraph(), m.CallGraph()} {
		for _, fn := range []module.Function{{}, foreign.Function("even"), foreign.Function("top")} {
			if graph.Callees(fn) != nil || graph.Callers(fn) != nil || graph.IsRecursive(fn) || graph.CallsIndirectly(fn) {
				t.Errorf("a graph knows %s", fn.Ref())
			}
		}
	}
	block := slices.Collect(m.Function("top").Blocks())[1]
	for _, fn := range []module.Function{{}, m.Function("leaf"), m.Function("odd"), foreign.Function("top")} {
		for _, b := range []module.Block{{}, block} {
			if tree := fn.Dominators(); tree.Dominates(b, b) || tree.IsReachable(b) || tree.Immediate(b).Exists() {
				t.Errorf("the tree of %s knows %s", fn.Ref(), b.Ref())
			}
		}
	}
	if (module.Function{}).Loops() != nil || m.Function("leaf").Loops() != nil || (module.Value{}).Users() != nil {
		t.Error("what has no body has loops, or the zero Value users")
	}
	if none := (module.Loop{}); none.Header().Exists() || none.Blocks() != nil || none.Parent().Exists() || none.Depth() != 0 {
		t.Error("the zero Loop has parts")
	}
}

func TestAnalysesOfAModuleThatIsCutShort(t *testing.T) {
	for end := range len(tangle) {
		m := mustLoad(tangle[:end])
		graph := m.CallGraph()
		for fn := range m.Functions() {
			for _, callee := range graph.Callees(fn) {
				if !slices.Contains(graph.Callers(callee), fn) {
					t.Fatalf("%d bytes: %s is no caller of its callee", end, fn.Ref())
				}
			}
			for _, loop := range fn.Loops() {
				if !fn.Dominators().IsReachable(loop.Header()) {
					t.Fatalf("%d bytes: a loop is not reachable", end)
				}
			}
		}
	}
}

func TestConcurrentAnalyses(t *testing.T) {
	m := mustLoad(tangle)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			top := m.Function("top")
			header := top.Loops()[0].Header()
			got := fmt.Sprint(refs(m.CallGraph().Callees(top)), " ", top.Dominators().Immediate(header).Ref(), " ", len(m.Global("g").Users()))
			if got != "@even %entry 3" {
				t.Errorf("got %s", got)
			}
		})
	}
	group.Wait()
}
