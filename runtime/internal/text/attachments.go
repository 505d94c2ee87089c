package text

import (
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/ir"
)

// attachment reads "!name !N" for endAttachments.
func (p *parser) attachment() {
	a := ir.Attachment{At: p.Pos()}
	if p.Tok != token.MetadataName {
		p.Expected("an attachment such as !dbg after the comma")
		return
	}
	a.Name = p.M.Text(p.Inner())
	a.Node = p.AttachedNode()
	if a.Node == 0 {
		p.Next()
		a.Node = p.node()
	}
	p.attach(a)
}

func (p *parser) attach(a ir.Attachment) {
	if p.fn != nil {
		if p.isLostAssignment(a) {
			return
		}
		// An instruction keeps only the last of a kind.
		for i, earlier := range p.attached[:min(len(p.attached), 32)] {
			if earlier.Name == a.Name {
				p.attached[i] = a
				return
			}
		}
	}
	p.attached = append(p.attached, a)
}

// isLostAssignment reports whether an attachment is a !DIAssignID that LLVM's parser
// never makes: it does so only when it later reads the definition of a DIAssignID.
func (p *parser) isLostAssignment(a ir.Attachment) bool {
	node := p.M.Metadata(a.Node)
	return a.Name == "DIAssignID" && p.M.Has(mdkind.DIAssignID.Releases()) &&
		(!node.Is(mdkind.DIAssignID) || node.Pos() < a.At || uint32(node.ID) >= p.M.Nodes.Shared())
}

// endAttachments gives a value the attachments read since the last call.
func (p *parser) endAttachments(v *ir.ValueData) {
	if len(p.attached) > 0 {
		p.M.Attach(v, p.attached...)
		p.attached = p.attached[:0]
	}
}
