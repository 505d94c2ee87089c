// Package convert rewrites a loaded module so that another release reads it with the same meaning.
// What stands for each thing is in generated/fallbacks; this package walks the module and builds.
package convert

import (
	"context"
	"fmt"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/fallback"
	"github.com/llvet/llvet/runtime/ir"
)

// Job is a module that its release accepts, and what to do with it. A conversion changes the module.
type Job struct {
	Module *ir.Module
	Name   string
	To     release.Release
	// BrokenDebugInfo says that the module's own release throws its debug info away.
	BrokenDebugInfo bool
	// Load reads a snippet for the newest release.
	Load func(text string) (*ir.Module, error)
}

// outcome has either the text, or refusals.
type outcome struct {
	Text     []byte
	Dropped  map[Loss]int
	Refusals []Refusal
}

// Loss is a kind of thing that was dropped, such as the "attribute" "noundef".
type Loss struct{ Kind, Name string }

// Refusal is a place of the input that the release cannot say.
type Refusal struct {
	At ir.Pos
	// Function is the one that holds the place, if that is known.
	Function string
	Message  string
}

type converter struct {
	Job
	outcome
	m        *ir.Module
	from, to release.Release
	// targets holds the one that the module is for or, without a triple, those that it may be for.
	targets []ir.Target
	// globals holds those of the input, and bodies those of its functions.
	globals []ir.Global
	bodies  []*ir.Body
	// function is the one whose body or header is being rewritten.
	function ir.Global
	refused  map[Refusal]bool
	// edits holds those of the pass, and emitted what is to stand for the statement that is being rewritten.
	edits   *ir.Edits
	emitted []ir.ValueID
	// err is the first of a commit, which is a bug in a pass.
	err error
	// given holds the keys of the string attributes that the conversion has added.
	given map[ir.Str]bool
	// calls holds the new ones, which may need a funclet.
	calls []ir.Value

	declarations map[declaration]ir.Global
	library      map[string]ir.Global
	snippets     map[snippetKey]*snippet
	plans        map[planKey]plan
	entries      map[key]*fallback.Keys
	lostOfSets   map[ir.AttrSetID][]ir.AttrData
	structNames  map[string]bool
	lists        map[ir.AttrListID]convertedList
	sets         map[setKey]convertedSet
}

func newConverter(job Job) *converter {
	m := job.Module
	c := &converter{
		Job: job, m: m, from: m.Release, to: job.To, function: m.Value(0).AsGlobal(), outcome: outcome{Dropped: map[Loss]int{}},
		refused: map[Refusal]bool{}, edits: m.Edit(), declarations: map[declaration]ir.Global{},
		library: map[string]ir.Global{}, targets: targetsOf(m.Triple, m.Release), given: map[ir.Str]bool{}, entries: map[key]*fallback.Keys{},
		lostOfSets: map[ir.AttrSetID][]ir.AttrData{},
		snippets:   map[snippetKey]*snippet{}, plans: map[planKey]plan{}, lists: map[ir.AttrListID]convertedList{}, sets: map[setKey]convertedSet{},
	}
	for g := range m.AllGlobals() {
		c.globals = append(c.globals, g)
		if body := g.Body(); body != nil {
			c.bodies = append(c.bodies, body)
		}
	}
	return c
}

// runPasses converts a module, and checks the text that it makes.
func runPasses(ctx context.Context, job Job) (outcome, error) {
	job.Module.KeepsTwins = !job.Module.Bitcode
	// The passes also change operands in place, which no commit sees.
	job.Module.UseOrders = nil
	c := newConverter(job)
	for _, pass := range []func(){
		c.readDebugInfo, c.namePointees, c.checkTriple, c.checkPassing, c.checkThreadLocals, c.checkLinking,
		c.restateFunctions, c.keepProgress, c.guardLibrary, c.weakenPromises, c.freezePoison,
		c.forgetPointees, c.convertLayout, c.convertOperations, c.enterFunclets, c.expandConstants,
		c.typePointers, c.removeIdleCasts, c.convertConstants, c.convertHeaders, c.weakenDefinitions, c.convertInstructions, c.convertMetadata,
		c.writeDebugCalls, c.nameIntrinsics,
	} {
		if err := ctx.Err(); err != nil {
			return outcome{}, err
		}
		pass()
		c.commitEdits()
	}
	if c.err != nil {
		return outcome{}, c.err
	}
	if c.Refusals != nil {
		return outcome{Refusals: c.Refusals}, nil
	}
	return c.printChecked(ctx)
}

func (c *converter) drop(kind, name string) { c.Dropped[Loss{kind, name}]++ }

func (c *converter) refuse(at ir.Pos, format string, args ...any) {
	refusal := Refusal{at, c.function.Name(), fmt.Sprintf(format, args...)}
	if !c.refused[refusal] {
		c.refused[refusal] = true
		c.Refusals = append(c.Refusals, refusal)
	}
}

// lacks refuses something, and names the releases that have it unless that set is empty.
func (c *converter) lacks(at ir.Pos, what string, releases release.Set) {
	if releases&release.Supported != 0 && !c.to.In(releases) {
		what += " of LLVM " + diag.Releases(releases)
	}
	c.refuse(at, "LLVM %v has nothing to stand for %s", c.to, what)
}

// loses reports whether the input's release has something that the wanted one has not.
func (c *converter) loses(releases release.Set) bool {
	return c.from.In(releases) && !c.to.In(releases)
}

func (c *converter) instead(both fallback.Instead) string {
	if c.to < c.from {
		return both.Before
	}
	return both.After
}
