package text

import (
	"math"
	"strings"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/syntax"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
)

// nodeNumber returns the N of !N, and leaves its last token to be read.
func (p *parser) nodeNumber() uint64 {
	if p.Tok == token.Bang && (p.Next() != token.Integer || p.Negative) {
		p.Expected("a metadata node")
	}
	if p.Number > math.MaxUint32 || p.Long {
		p.Errorf(rule.NumberRange, p.Pos(), "the number of %s is too large", p.Quoted())
	}
	return p.Number
}

// nodeUse reads !N.
func (p *parser) nodeUse() (id ir.MetadataID) {
	at, number := p.Pos(), p.Number
	if p.Tok != token.MetadataNumber || p.Long || number > math.MaxUint32 {
		number = p.nodeNumber()
		if p.Stopped() {
			return 0
		}
	}
	id = p.NumberedNode(number, at)
	if id == 0 {
		id = p.nodes.get(number)
		if id == 0 {
			p.undefinedNode(at)
		}
		p.Tainted = true
	}
	p.Next()
	return id
}

// NumberedNode implements parse.Host. It gives 0 in a body, for a node that is not defined or is broken.
func (p *parser) NumberedNode(number uint64, at ir.Pos) ir.MetadataID {
	switch id := p.nodes.get(number); {
	case p.scouting && number < p.PlacedNodes:
		return ir.MetadataID(number+1) | p.PlacedMark
	case p.scouting:
		return p.M.AddNode(mdkind.MDForward, at, uint32(number), 0)
	case p.fn == nil && id == 0:
		return p.numberedNode(number, at)
	case p.fn != nil && p.faulty && p.kept == nil && p.M.Metadata(id).IsBroken():
		// Only a module with a fault pays for looking at the node.
		return 0
	default:
		return id
	}
}

// numberedNode returns the node of a number, which may not be defined yet.
func (p *parser) numberedNode(number uint64, at ir.Pos) ir.MetadataID {
	id := p.nodes.get(number)
	if id == 0 {
		id = p.M.AddNode(mdkind.MDForward, at, 0, 0)
		p.nodes.set(number, id)
	}
	return id
}

func isDefined(node ir.Metadata) bool {
	return !node.Is(mdkind.MDForward|mdkind.MDNull) || node.IsBroken()
}

func (p *parser) nodeDefinition() {
	node, number := ir.NodeData{Pos: p.Pos()}, p.nodeNumber()
	if p.Stopped() {
		return
	}
	id := p.numberedNode(number, node.Pos)
	p.nodesEnd = max(p.nodesEnd, number+1)
	if known := p.M.Metadata(id); isDefined(known) {
		p.duplicate(node.Pos, p.Text(), known.Pos())
		id = p.M.AddNode(mdkind.MDForward, node.Pos, 0, 0)
	}
	p.nodeDefined(&node)
	*p.M.Metadata(id).Data() = node
}

// skipNodeDefinition passes over the line of a numbered node, which counts as broken from then on.
func (p *parser) skipNodeDefinition() {
	node := p.M.Metadata(p.numberedNode(p.nodeNumber(), p.Pos())).Data()
	if node.Kind() == mdkind.MDNull {
		node.SetKind(mdkind.MDForward)
		node.Pos = p.Pos()
	}
	node.Broken = true
	p.Seek(parse.LineEnd(p.Source, p.End))
}

// nodeDefined reads a numbered node's statement from the number on.
func (p *parser) nodeDefined(node *ir.NodeData) {
	if p.IsPlain() && p.Source[p.End:p.End+len(" = distinct !")] == " = distinct !" {
		node.Distinct, p.End = true, p.End+len(" = distinct")
		p.Next()
	} else {
		node.Distinct = p.beforeNode()
	}
	p.nodeContent(node)
	node.Broken = p.Tainted
}

// beforeNode reads from the number of a node up to its content, and reports whether it is distinct.
func (p *parser) beforeNode() bool {
	if !p.Skip('=') {
		p.Next()
		p.Expect(token.Equal)
	}
	if p.Tok == token.KwMetadata {
		p.oldKeyword("the definition of a node has no `metadata` before it")
	}
	return p.Accept(token.KwDistinct)
}

// nodeContent reads !{...} or a specialised node.
func (p *parser) nodeContent(node *ir.NodeData) {
	node.SetKind(mdkind.MDForward)
	if !p.Enter() {
		return
	}
	p.constant++
	switch {
	case p.Tok == token.Bang:
		p.Next()
		node.SetKind(mdkind.MDTuple)
		node.First, node.Count = p.MetadataList(token.LeftBrace, token.RightBrace)
	case p.Tok != token.MetadataName:
		p.Expected("a metadata node")
	case syntax.Node(&p.Parser, node):
	case p.NodeName() == "DIExpression":
		p.dwarfExpression(node)
	case p.NodeName() == "DIArgList":
		p.argumentList(node)
	default:
		near := diag.Nearest(p.Text()[1:], strings.FieldsSeq(syntax.NodeNames+" DIExpression"))
		if finding := p.Failf(rule.Syntax, p.Pos(), "%s is not a kind of metadata node", p.Quoted()); near != "" {
			finding.Help = "did you mean `!" + near + "`?"
			p.respell(finding, false, "!"+near)
		}
	}
	p.constant--
	p.Leave()
}

func (p *parser) dwarfExpression(node *ir.NodeData) {
	node.SetKind(mdkind.DIExpression)
	node.First = p.M.Words.Len()
	for more := p.OpenList(); more; more = p.Accept(token.Comma) {
		var element uint64
		switch {
		case p.Tok == token.Integer:
			element = p.Unsigned(math.MaxUint64)
		case strings.HasPrefix(p.Text(), "DW_ATE_") && p.M.Has(release.ExpressionEncodings):
			element = uint64(parse.Named(&p.Parser, enum.EncodingOf, "a DWARF type encoding", enum.EncodingWords))
		default:
			element = uint64(parse.Named(&p.Parser, enum.OperationOf, "a DWARF operation", enum.OperationWords))
		}
		p.M.Words.Add(uint32(element))
		p.M.Words.Add(uint32(element >> 32))
		node.Count++
	}
	p.Expect(token.RightParen)
}

// argumentList reads a !DIArgList, the one node that may hold locals, as a call's argument.
func (p *parser) argumentList(node *ir.NodeData) {
	p.Needs(release.ArgumentLists)
	if p.Pos() != p.anyMetadata && !p.M.Has(release.FreeArgumentLists) {
		p.Errorf(rule.LocalInConstant, p.Pos(), diag.ListedArguments)
	}
	p.Next()
	enclosing := p.constant
	if p.inOperand {
		p.constant--
	}
	node.SetKind(mdkind.DIArgList)
	node.First, node.Count = p.MetadataList(token.LeftParen, token.RightParen)
	p.constant = enclosing
	for _, ref := range p.M.Words.Run(node.First, node.Count) {
		if !p.M.Metadata(ir.MetadataID(ref)).Is(mdkind.MDValue) && !p.Tainted {
			p.Errorf(rule.Syntax, node.Pos, "!DIArgList holds only values with their types")
		}
	}
}

// node reads a reference to a node, or a node in place.
func (p *parser) node() ir.MetadataID {
	if p.Tok == token.MetadataNumber || p.Tok == token.Bang && p.peek() == token.Integer {
		return p.nodeUse()
	}
	node := ir.NodeData{Pos: p.Pos()}
	p.nodeContent(&node)
	node.Broken = p.Tainted
	return ir.MetadataID(p.M.Nodes.Add(node))
}

// Metadata implements parse.Host.
func (p *parser) Metadata() ir.MetadataID {
	at := p.Pos()
	switch {
	case p.Tok == token.MetadataNumber:
		return p.nodeUse()
	case p.Tok == token.Bang && p.peek() == token.String:
		p.Next()
		text := p.String()
		return p.M.AddNode(mdkind.MDString, at, text.Offset, text.Len)
	case p.Tok == token.Bang || p.Tok == token.MetadataName:
		p.anyMetadata = at
		return p.node()
	case p.Tok == token.KwMetadata:
		if p.oldKeyword("metadata inside metadata has no `metadata` before it") {
			return p.Metadata()
		}
		return 0
	case p.Tok == token.String:
		finding := p.Expected("metadata")
		finding.Help = "a metadata string starts with `!`"
		finding.Guess("add `!`", diag.Insert(p.Start, "!"))
		return 0
	case p.scouting:
		p.Stop()
		return 0
	}
	t := p.Type()
	if p.M.Type(t).IsMetadata() {
		p.Failf(rule.Syntax, at, "metadata inside metadata has no type")
		return 0
	}
	return p.M.AddNode(mdkind.MDValue, at, uint32(p.Value(t).Value), 0)
}

// metadataOperand reads metadata that is an operand of an instruction or a debug record.
func (p *parser) metadataOperand() ir.Use {
	at := p.Pos()
	if p.fn == nil || p.constant > 0 {
		p.Failf(rule.ConstantType, at, "a constant cannot have type metadata")
	}
	p.inOperand = true
	id := p.Metadata()
	p.inOperand = false
	return ir.Use{Value: p.M.AddMetadataValue(id, at), Pos: at}
}

func (p *parser) namedMetadata() {
	named := ir.NamedMetadata{Name: p.M.Text(p.Inner()), At: p.Pos()}
	p.Next()
	p.Expect(token.Equal)
	p.Expect(token.Bang)
	p.Expect(token.LeftBrace)
	for more := p.Before(token.RightBrace); more; more = p.Accept(token.Comma) {
		if p.Text() == "!DIExpression" {
			p.Needs(release.InlineNamedExpressions)
		} else if p.Tok != token.MetadataNumber && (p.Tok != token.Bang || p.peek() != token.Integer) {
			p.Expected("the number of a node").Help = "named metadata lists numbered nodes, as in !{!0}"
			break
		}
		named.Nodes = append(named.Nodes, p.node())
	}
	p.Expect(token.RightBrace)
	if p.Stopped() && len(named.Nodes) == 0 {
		p.lostNames++
		return
	}
	p.M.Named = append(p.M.Named, named)
}
