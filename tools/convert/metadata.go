package convert

import (
	"slices"

	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/generated/writers"
	"github.com/llvet/llvet/runtime/ir"
)

// convertMetadata converts debug records, attachments, module flags, and the nodes that what is left of them leads to.
func (c *converter) convertMetadata() {
	c.rebuildAll(func(v ir.Value) {
		if v.Kind() != ir.RecordValue || c.convertRecord(v) {
			c.emit(v)
		}
	})
	c.convertModuleFlags()
	c.convertModuleKeys()
	lacking, unknown := attachmentsOnlyOf(c.from, c.to), attachmentsOnlyOf(c.to, c.from)
	w := nodeWalker{converter: c, seen: make([]bool, c.m.Nodes.Len())}
	visit := func(owner ir.Value) {
		c.convertAttachments(owner, lacking, unknown)
		for _, a := range owner.Attachments() {
			w.walk(a.Node)
		}
		for _, operand := range owner.Operands().All() {
			w.walk(operand.Metadata().ID)
		}
	}
	for _, g := range c.globals {
		c.convertDescriptions(g)
	}
	for _, g := range c.globals {
		visit(g.Value)
	}
	for v := range c.statements() {
		visit(v)
	}
	for _, node := range c.m.AllNamed() {
		w.walk(node.ID)
	}
}

// convertDescriptions drops each !dbg of a global that the release cannot say.
func (c *converter) convertDescriptions(g ir.Global) {
	c.filterAttachments(g.Value, func(a ir.Attachment) bool {
		switch {
		case a.Name != "dbg":
			return true
		case g.Kind() == ir.FunctionValue && g.IsDeclaration() && !c.to.In(release.DescribedDeclarations):
			c.drop("debug info", "of a declared function")
		case !c.takesExpression(view.AsDIGlobalVariableExpression(c.m.Metadata(a.Node)).Expr()):
			c.drop("debug info", "location of a variable")
		default:
			return true
		}
		return false
	})
}

func (c *converter) filterAttachments(owner ir.Value, stays func(ir.Attachment) bool) {
	all := owner.Attachments()
	first := slices.IndexFunc(all, func(a ir.Attachment) bool { return !stays(a) })
	if first < 0 {
		return
	}
	kept := slices.Clone(all[:first])
	for _, a := range all[first+1:] {
		if stays(a) {
			kept = append(kept, a)
		}
	}
	owner.SetAttachments(kept)
}

// attachmentsOnlyOf returns those that one release knows, and another does not.
func attachmentsOnlyOf(one, other release.Release) []string {
	known := writers.KnownAttachments(other)
	return slices.DeleteFunc(writers.KnownAttachments(one), func(name string) bool {
		return slices.Contains(known, name) || slices.Contains(fallbacks.NamedAttachments, name)
	})
}

// convertAttachments is given those that the wanted release lacks, and those that are unknown to the module's own.
func (c *converter) convertAttachments(owner ir.Value, lacking, unknown []string) {
	c.filterAttachments(owner, func(a ir.Attachment) bool {
		switch {
		case a.Name == "prof":
			c.convertWeights(c.m.Metadata(a.Node))
			return true
		case a.Name == "dbg":
			return true
		case slices.Contains(unknown, a.Name):
			c.drop("attachment", "!"+a.Name+", which LLVM "+c.from.String()+" ignores")
		case !slices.Contains(lacking, a.Name):
			return c.convertKey(key{attachmentKeys, a.Name, ""}, max(a.At, owner.Pos())) == a.Name
		case slices.Contains(fallbacks.HintAttachments, a.Name):
			c.drop("attachment", "!"+a.Name)
		default:
			c.lacks(max(a.At, owner.Pos()), "the attachment !"+a.Name, 0)
		}
		return false
	})
}

// convertWeights removes the string that says where branch weights come from.
func (c *converter) convertWeights(profile ir.Metadata) {
	if c.loses(release.WeightOrigins) && profile.At(0).Text() == "branch_weights" && profile.At(1).Is(mdkind.MDString) {
		c.setItems(profile, slices.Delete(slices.Clone(profile.Refs()), 1, 2))
	}
}

func (c *converter) setItems(tuple ir.Metadata, items []uint32) {
	tuple.Data().First, tuple.Data().Count = c.m.Words.AddAll(items), uint32(len(items))
}

const moduleFlags = "llvm.module.flags"

func (c *converter) filterModuleFlags(stays func(ir.Metadata) bool) {
	for i := range c.m.Named {
		if list := &c.m.Named[i]; list.Name == moduleFlags {
			list.Nodes = slices.DeleteFunc(list.Nodes, func(id ir.MetadataID) bool { return !stays(c.m.Metadata(id)) })
		}
	}
}

func (c *converter) convertModuleFlags() {
	for flag := range c.m.NamedNodes(moduleFlags) {
		for _, behavior := range fallbacks.FlagBehaviorValues {
			if flag.At(0).Uint() == uint64(behavior.Code) && c.loses(behavior.Releases) {
				older := c.integer(32, int64(behavior.Older))
				flag.Refs()[0] = uint32(c.m.AddNode(mdkind.MDValue, flag.Pos(), uint32(older.ID), 0))
			}
		}
	}
}
