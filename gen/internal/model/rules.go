package model

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/llvet/llvet/gen/internal/specfile"
)

// PackFormat is the newest version of the format of rule files.
const PackFormat = 2

// Pack is a set of rules that becomes one Go package.
type Pack struct {
	Pos      specfile.Pos             `yaml:"-"`
	Format   int                      `yaml:"format"`
	Name     string                   `yaml:"pack"`
	Doc      string                   `yaml:"doc"`
	Helpers  specfile.Map[*Helper]    `yaml:"helpers"`
	Fixtures specfile.Map[string]     `yaml:"fixtures"`
	Types    specfile.Map[*TypeClass] `yaml:"types"`
	Facts    specfile.Map[*Fact]      `yaml:"facts"`
	Rules    []*Rule                  `yaml:"rules"`
	// CallsIf names a helper of the module. Where that is false, the rules on calls do not run.
	CallsIf Text `yaml:"calls-if"`
	// HelpersOf names a file of LLVM's own rules whose helpers a built-in pack uses too.
	HelpersOf Text `yaml:"helpers-of"`
	// Core marks LLVM's own rules, which alone may refuse a module.
	Core bool
	// Sources has the text of the pack's files, to find a fault's column.
	Sources specfile.Sources
}

// Rule is one id, with the checks that report it.
type Rule struct {
	ID      string `yaml:"id"`
	Summary string `yaml:"summary"`
	// OptIn marks a pack's rule that is off unless a user asks for it.
	OptIn bool `yaml:"opt-in"`
	// InFragments is "never" or "always", for a rule that does not apply to a fragment as the others do.
	InFragments string `yaml:"in-fragments"`
	// Cause names a diag.CauseKind for its findings.
	Cause string `yaml:"cause"`
	Check
	// Variants replace parts of the Check, for other releases or other subjects.
	Variants []*Check `yaml:"variants"`
	// Signatures maps names of functions to what they take, and Called gives the name for a call.
	Signatures specfile.Map[Text] `yaml:"signatures"`
	Called     Text               `yaml:"called"`
	Functions  []RuntimeFunction
}

// Check is a condition on a subject, with what to say when it fails.
type Check struct {
	Entry
	On       []Text `yaml:"on"`
	Severity string `yaml:"severity"`
	// Targets, unless empty, has the targets and architectures whose modules are checked.
	Targets []Text `yaml:"targets"`
	// With holds steps in order: "name = expression", "name in sequence",
	// "index, name in sequence", "if condition" or "once node".
	With    []Text  `yaml:"with"`
	Hook    Text    `yaml:"hook"`
	Require Text    `yaml:"require"`
	At      Text    `yaml:"at"`
	Near    Text    `yaml:"near"`
	Message Text    `yaml:"message"`
	Help    Text    `yaml:"help"`
	Notes   []*Note `yaml:"notes"`
	Fixes   []*Fix  `yaml:"fix"`

	Example []*Example `yaml:"example"`
	Reject  Text       `yaml:"reject"`
	Accept  Text       `yaml:"accept"`

	Rule     *Rule
	Subjects []Subject
	Steps    []Step
	// States, unless nil, is the fact that the check notes. It then reports nothing.
	States *Fact
}

// Note is evidence for a finding.
type Note struct {
	Text Text `yaml:"text,short"`
	At   Text `yaml:"at"`
	If   Text `yaml:"if"`
}

// Step is an item of Check.With. Operator is "=", "in", "if" or "once", as written, or "range": Go's loop,
// whose first name is the index if there is one.
type Step struct {
	Names    []string
	Operator string
	Expr     Text
}

var (
	identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	kebabCase  = regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`)
	stepSyntax = regexp.MustCompile(`(?s)^(?:(if|once)|(\w+(?:, *\w+)*) +(=|in)) +(.*)$`)
	severities = []string{"error", "debug-info", "warning"}
)

// Checks lists the checks of all rules.
func (p *Pack) Checks() (checks []*Check) {
	for _, rule := range p.Rules {
		checks = append(checks, rule.Variants...)
	}
	return checks
}

// Family names the group of a rule: its file among LLVM's own rules, or else its pack.
func (p *Pack) Family(rule *Rule) string {
	if p.Core {
		return strings.TrimSuffix(path.Base(rule.Pos.File), ".yaml")
	}
	return p.Name
}

// AllReleases returns the releases that have any variant of the rule.
func (r *Rule) AllReleases() (releases Releases) {
	for _, check := range r.Variants {
		releases |= check.Releases
	}
	return releases
}

func (s *Spec) loadPacks(l *loader) {
	specfile.Load(l, "fixtures.yaml", &s.Fixtures)
	core := &Pack{Name: "llvm", Doc: "LLVM's own rules.", Core: true}
	names, _ := fs.Glob(l.FS, "rules/*.yaml")
	for _, name := range names {
		var family Pack
		specfile.Load(l, name, &family)
		s.resolveRules(l, &family, true)
		core.Helpers = append(core.Helpers, family.Helpers...)
		core.Facts = append(core.Facts, family.Facts...)
		core.Types = append(core.Types, family.Types...)
		core.Rules = append(core.Rules, family.Rules...)
	}
	s.Packs = []*Pack{core}
	names, _ = fs.Glob(l.FS, "packs/*.yaml")
	for _, name := range names {
		pack := s.loadPack(l, name)
		s.loadParts(l, pack, name)
		s.Packs = append(s.Packs, pack)
	}
	checkIDs(l, s.Packs)
	s.shareHelpers(l)
	for _, pack := range s.Packs {
		pack.Sources = l.Sources
		if !pack.Core && pack.Format != PackFormat {
			l.Errorf(pack.Pos, "a built-in pack has the newest format, %d", PackFormat)
		}
	}
}

// LoadPack reads a user's pack, and brings it to the newest format.
// hostCallables lists the functions and types of the Go package that it is generated into.
func (s *Spec) LoadPack(files fs.FS, folder, name string, hostCallables []string) (*Pack, error) {
	l := &loader{FS: files, Prefix: folder, Names: s.ReleaseNames()}
	pack := s.loadPack(l, name)
	// A later release of llvet may take any id for a rule of its own, and the user's pack must still build.
	checkIDs(l, []*Pack{pack})
	refuseBuiltinKeys(l, pack)
	if err := l.Err(); err != nil {
		return nil, err
	}
	if pack.Format == 1 {
		s.migrateFormat1(pack, hostCallables)
	}
	pack.Sources = l.Sources
	return pack, nil
}

func (s *Spec) loadPack(l *loader, name string) *Pack {
	pack := &Pack{Pos: specfile.Pos{File: path.Join(l.Prefix, name), Line: 1}}
	// A newer format explains the keys that are unknown, so it is the only fault to report.
	trial := &loader{FS: l.FS, Prefix: l.Prefix, Names: l.Names}
	specfile.Load(trial, name, pack)
	if pack.Format > PackFormat {
		l.Errorf(pack.Pos, "this pack has format %d, and this llvet reads up to format %d", pack.Format, PackFormat)
		return pack
	}
	specfile.Load(l, name, pack)
	if l.Err() != nil {
		return pack
	}
	if pack.Format < 1 {
		l.Errorf(pack.Pos, "a pack starts with \"format: %d\", the newest format that this llvet reads", PackFormat)
	}
	if !kebabCase.MatchString(pack.Name) {
		l.Errorf(pack.Pos, "a pack needs a name in kebab-case, as in \"pack: my-runtime\"")
	}
	s.resolveRules(l, pack, false)
	return pack
}

// checkIDs keeps packs and rules in one name space, since --disable takes both.
func checkIDs(l *loader, packs []*Pack) {
	seen := specfile.Unique{}
	for _, pack := range packs {
		seen.Add(l, pack.Pos, "id", pack.Name)
		for _, rule := range pack.Rules {
			seen.Add(l, rule.Pos, "id", rule.ID)
		}
	}
}

func (s *Spec) resolveRules(l *loader, pack *Pack, core bool) {
	for _, helper := range pack.Helpers {
		checkSignature(l, helper.Key)
		helper.Value.resolve(l)
	}
	checkClasses(l, pack)
	s.resolveFacts(l, pack)
	for _, rule := range pack.Rules {
		if !kebabCase.MatchString(rule.ID) || rule.Summary == "" {
			l.Errorf(rule.Pos, "a rule needs an id in kebab-case and a summary")
		}
		if core && rule.OptIn {
			l.Errorf(rule.Pos, "LLVM's own rules decide the verdict, so none is opt-in")
		}
		checkTraits(l, rule, core)
		s.resolveSignatures(l, pack, rule)
		if rule.Variants == nil {
			rule.Variants = []*Check{{Entry: rule.Entry}}
		}
		for _, check := range rule.Variants {
			check.inherit(rule)
			if rule.Signatures != nil {
				check.useSignatures()
			}
			check.Severity = cmp.Or(check.Severity, map[bool]string{true: "error", false: "warning"}[core])
			if !slices.Contains(severities, check.Severity) || !core && check.Severity != "warning" {
				l.Errorf(check.Pos, "the severity of LLVM's own rules is one of %v, and that of a pack's is warning", severities)
			}
			s.resolveCheck(l, check)
			s.resolveExamples(l, pack, check)
		}
		rule.Variants = s.overFields(rule.Variants)
	}
}

func checkTraits(l *loader, rule *Rule, core bool) {
	mayBeAlways := core && len(rule.On) == 1 && rule.On[0].Value == "body"
	if how := rule.InFragments; how != "" && how != "never" && (how != "always" || !mayBeAlways) {
		l.Errorf(rule.Pos, "\"in-fragments\" is never or, for one of LLVM's own rules on a body, always")
	}
	if rule.Cause != "" && rule.Cause != "debug-location" {
		l.Errorf(rule.Pos, "the only \"cause\" that a rule may have is debug-location")
	}
}

// inherit fills what a variant leaves out from its rule.
func (c *Check) inherit(rule *Rule) {
	c.Rule = rule
	c.Releases &= rule.Releases
	c.Severity = cmp.Or(c.Severity, rule.Severity)
	c.Hook, c.Require = cmp.Or(c.Hook, rule.Hook), cmp.Or(c.Require, rule.Require)
	c.At, c.Near = cmp.Or(c.At, rule.At), cmp.Or(c.Near, rule.Near)
	c.Message, c.Help = cmp.Or(c.Message, rule.Message), cmp.Or(c.Help, rule.Help)
	c.On, c.With, c.Notes = orList(c.On, rule.On), orList(c.With, rule.With), orList(c.Notes, rule.Notes)
	c.Targets = orList(c.Targets, rule.Targets)
	c.Fixes = orList(c.Fixes, rule.Fixes)
	if c.Example == nil && c.Reject.Line == 0 {
		c.Example, c.Reject = rule.Example, rule.Reject
	}
	c.Accept = cmp.Or(c.Accept, rule.Accept)
}

func orList[T any](own, inherited []T) []T {
	if own != nil {
		return own
	}
	return inherited
}

func (s *Spec) resolveCheck(l *loader, c *Check) {
	for _, on := range c.On {
		c.Subjects = append(c.Subjects, s.subjects(l, on)...)
	}
	switch {
	case len(c.On) == 0:
		l.Errorf(c.Pos, "rule %s needs \"on\"", c.Rule.ID)
	case c.Elsewhere():
	case c.Require.Line == 0 && c.Hook.Line == 0, c.Message.Line == 0:
		l.Errorf(c.Pos, "rule %s needs a message, and \"require\" or \"hook\"", c.Rule.ID)
	}
	c.Steps = append(s.targetSteps(l, c.Targets), parseSteps(l, c.With)...)
	resolveFixes(l, c)
	if c.Hook.Line != 0 {
		c.Steps = append(c.Steps, Step{[]string{"found"}, "in", c.Hook})
	}
	exprs, templates := []Text{c.Hook, c.Require, c.At}, []Text{c.Near, c.Message, c.Help}
	for _, note := range c.Notes {
		exprs, templates = append(exprs, note.At, note.If), append(templates, note.Text)
	}
	for _, expr := range exprs {
		checkExpr(l, expr)
	}
	for _, template := range templates {
		checkTemplate(l, template)
	}
}

func parseSteps(l *loader, texts []Text) (steps []Step) {
	for _, text := range texts {
		parts := stepSyntax.FindStringSubmatch(text.Value)
		if parts == nil {
			l.Errorf(text.Pos, "a step is \"name = expression\", \"name in sequence\", \"if condition\" or \"once node\"")
			continue
		}
		step := Step{strings.Fields(strings.ReplaceAll(parts[2], ",", " ")), parts[1] + parts[3], text.From(len(text.Value) - len(parts[4]))}
		checkExpr(l, step.Expr)
		steps = append(steps, step)
	}
	return steps
}

// Elsewhere reports whether a reader or a table's checker raises the rule, so
// that the spec holds only its id and examples.
func (c *Check) Elsewhere() bool {
	return len(c.On) == 1 && (c.On[0].Value == "reader" || c.On[0].Value == "bitcode")
}

// Guard returns the condition that the check's steps start with, if they do.
func (c *Check) Guard() (condition Text) {
	if len(c.Steps) > 0 && c.Steps[0].Operator == "if" {
		return c.Steps[0].Expr
	}
	return condition
}

// Hooked reports whether the check's condition needs hand-written analysis.
func (c *Check) Hooked() bool {
	return c.Hook.Line != 0 || slices.ContainsFunc(append(slices.Clone(c.With), c.Require), func(text Text) bool { return strings.Contains(text.Value, "analysis.") })
}
