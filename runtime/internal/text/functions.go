package text

import (
	"strings"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/attributes"
	"github.com/llvet/llvet/generated/headers"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/parse"
)

// body is a function body that has been passed over.
type body struct {
	function ir.ValueID
	// start is the offset after its opening brace, and end that of what follows it.
	start, end int
	// params bounds its part of file.params, and complete says that those are all.
	params   [2]int
	complete bool
	// guessed says that end is a guess.
	guessed bool
}

type param struct {
	name ir.Str
	t    ir.TypeID
	at   ir.Pos
}

// groupUse is a #N in the header of the global with that index.
type groupUse struct {
	global uint32
	number uint64
	at     ir.Pos
}

// function reads a declaration, or the header of a definition.
func (p *parser) function() {
	h := p.startHeader(ir.FunctionValue)
	h.Defined = p.Tok == token.KwDefine
	p.Next()
	for !h.Defined && p.Tok == token.MetadataName {
		p.attachment()
	}
	firstParam := len(p.params)
	headers.Function(&p.Parser, h, p)
	if !h.Defined {
		p.params = p.params[:firstParam]
		p.defineGlobal(h)
		return
	}
	b := body{params: [2]int{firstParam, len(p.params)}, complete: h.ValueType != 0}
	for p.Tok == token.MetadataName {
		p.attachment()
	}
	if p.Tok != token.LeftBrace {
		finding := p.Expected("`{` and the function's body")
		finding.Guess("add `{`", diag.Insert(p.Previous, " {"))
		finding.Guess("only declare it", diag.Replace(ir.Pos(p.Statement), token.KwDefine.String(), token.KwDeclare.String()))
		// A stray bracket may have ended the parameters early.
		b.complete = false
	}
	b.function = p.defineGlobal(h)
	if !p.Stopped() || p.findBrace() {
		p.skipBody(b)
	}
}

// ReadSignature reads from a function's calling convention to its parameters.
func (p *parser) ReadSignature(h *build.Header) {
	h.Convention = p.convention()
	p.sets = append(p.sets[:0], 0, uint32(attributes.Read(&p.Parser, attr.OnReturn)))
	result := p.Result(false)
	if p.Stopped() {
		p.salvageName(h)
	} else {
		p.globalName(h)
	}
	if p.Tok != token.LeftParen && (!p.top.isNamed || !p.Stopped()) {
		// The name may have run into what follows it.
		p.lostNames++
	}
	variadic := p.parameters()
	if !p.Stopped() {
		h.ValueType = result.Function(p.paramTypes, variadic).ID
	}
}

func (p *parser) ReadFunctionSpace(h *build.Header) { h.Space = p.programSpace() }

func (p *parser) ReadFunctionAttributes(h *build.Header) {
	p.sets[ir.FunctionAttrs] = uint32(p.functionAttributes())
	h.Attributes = p.M.AddAttrList(p.sets)
	if strings.HasPrefix(h.Name, "llvm.") {
		h.Written = p.M.AddAttrList(p.sets)
	}
}

// salvageName finds the name of a function whose header failed before it, so that its uses make no noise.
func (p *parser) salvageName(h *build.Header) {
	stopped, line := p.Lexer, p.Source[p.Start:parse.LineEnd(p.Source, p.Start)]
	if i := strings.IndexByte(line, '@'); i >= 0 {
		p.Seek(p.Start + i)
		if p.Tok == token.Global {
			p.globalName(h)
		}
	}
	p.Lexer = stopped
}

// findBrace goes on, after a failed header, at the last brace of its line.
func (p *parser) findBrace() bool {
	ahead, found := p.Lexer, -1
	lineEnd := parse.LineEnd(p.Source, p.Start)
	for ahead.Seek(p.Start); ahead.Start < lineEnd; ahead.Next() {
		if ahead.Tok == token.LeftBrace {
			found = ahead.Start
		}
	}
	if found < 0 && ahead.Tok == token.LeftBrace {
		found = ahead.Start
	}
	if found >= 0 {
		p.Seek(found)
	}
	return found >= 0
}

func (p *parser) programSpace() uint32 {
	if !p.M.Has(release.FunctionAddressSpaces) {
		if p.Tok == token.KwAddrspace {
			p.Needs(release.FunctionAddressSpaces)
		}
		return p.OptionalAddrSpace(0)
	}
	return p.OptionalAddrSpace(p.M.Layout.ProgramSpace)
}

// parameters reads a parameter list into params, paramTypes and sets.
func (p *parser) parameters() (variadic bool) {
	first, next := len(p.params), uint32(0)
	var numbers parse.ParameterNumbers
	p.paramTypes = p.paramTypes[:0]
	p.Expect(token.LeftParen)
	for more := p.Before(token.RightParen); more; more = p.Accept(token.Comma) {
		variadic = p.Accept(token.Ellipsis)
		if variadic {
			break
		}
		own := param{name: unnamed, at: p.Pos()}
		if p.Tok == token.KwVoid && p.peek() == token.RightParen {
			finding := p.Errorf(rule.TypePlacement, own.at, "void cannot be a parameter")
			finding.Help = "write () for no parameters"
			if len(p.paramTypes) == 0 {
				finding.Mend("write ()", diag.Splice(p.Start, p.End, ""))
			}
			p.Next()
			break
		}
		var set ir.AttrSetID
		own.t, set = p.parameter()
		p.sets = append(p.sets, uint32(set))
		numbers.Count(&p.Parser, len(p.paramTypes))
		if p.Tok == token.Local {
			own.name, own.at = p.name(), p.Pos()
			p.checkLength(own.name, own.at, release.ShortValueNames)
			p.Next()
			p.strayAttributes()
		}
		if own.name == unnamed && p.Tok != token.Comma && p.Tok != token.RightParen {
			// Its name may come after the fault.
			break
		}
		if own.name.Len == 0 {
			if own.name == unnamed || !p.M.Has(release.LocalNumberGaps) && !p.Tainted {
				own.name.Offset = next
			}
			next = own.name.Offset + 1
		}
		p.params, p.paramTypes = append(p.params, own), append(p.paramTypes, own.t)
	}
	if p.Tok != token.RightParen {
		p.ExpectedEither(token.RightParen)
	}
	p.distinctParameters(p.params[first:])
	p.Next()
	return variadic
}

// parameter reads the type and the attributes of one.
func (p *parser) parameter() (ir.TypeID, ir.AttrSetID) {
	if p.IsPlain() {
		if t, set, next := p.plainParameter(p.Start); next != 0 && (p.Char(next) == '%' || p.Char(next) == ',' || p.Char(next) == ')') {
			p.ResumeAt(next)
			return t, set
		}
	}
	p.strayAttributes()
	t := p.Fitting(typekind.Param)
	return t, attributes.Read(&p.Parser, attr.OnParam)
}

// strayAttributes reports and skips those of a parameter that stand before its type or after its name.
func (p *parser) strayAttributes() {
	if attributes.Comes(&p.Parser, attr.OnParam) {
		p.Errorf(rule.AttributePosition, p.Pos(), "%s must come straight after the parameter's type", p.Quoted()).Help = "the order is type, attributes, name"
		attributes.Read(&p.Parser, attr.OnParam)
	}
}

func (p *parser) distinctParameters(params []param) {
	p.top.paramNames.Reset()
	for i, own := range params {
		if own.name.Len == 0 || len(params) == 1 {
			continue
		}
		if slot := p.top.paramNames.Slot(p.M, own.name); *slot != 0 {
			p.duplicate(own.at, p.spell("%", own.name), params[*slot-1].at)
		} else {
			*slot = ir.ValueID(i + 1)
		}
	}
}

// functionAttributes reads the attributes of a function, a variable or a call, with their groups.
func (p *parser) functionAttributes() ir.AttrSetID {
	set := attributes.Read(&p.Parser, attr.OnFunction)
	for p.Tok == token.Group {
		use := groupUse{p.M.Globals.Len(), uint64(p.number()), p.Pos()}
		if p.fn == nil {
			p.top.groupUses = append(p.top.groupUses, use)
		} else {
			set = p.joinGroup(set, use)
		}
		p.Next()
		set = p.join(set, attributes.Read(&p.Parser, attr.OnFunction), use.at)
	}
	return set
}

// Joining sets copies them. A body, or the module level, may copy freeCopies attributes and copiesPerByte for each of its bytes so far.
const freeCopies, copiesPerByte = 4096, 8

// join returns a set with the attributes of both.
func (p *parser) join(a, b ir.AttrSetID, at ir.Pos) ir.AttrSetID {
	if a == 0 || b == 0 || a == b {
		return max(a, b)
	}
	p.copied += len(p.M.AttrSet(a).All()) + len(p.M.AttrSet(b).All())
	if p.copied > freeCopies+copiesPerByte*(p.Start-p.unitStart) {
		p.Exceed(at, "groups that stand beside other attributes come to more than %d attributes for each byte of text", copiesPerByte)
		return a
	}
	return p.M.JoinAttrSets(a, b)
}

// joinGroup adds a group to the attributes before it.
func (p *parser) joinGroup(set ir.AttrSetID, use groupUse) ir.AttrSetID {
	joined := p.join(set, p.group(use.number, use.at), use.at)
	if joined == set || !p.M.Has(release.FirstArgumentWins) {
		return joined
	}
	// The last of a keyword counts, so the earlier ones that have a number come again.
	first := p.M.Attrs.Len()
	for _, a := range p.M.AttrSet(set).All() {
		if a.Int != 0 {
			p.M.Attrs.Add(a)
		}
	}
	return p.join(joined, p.M.EndAttrSet(first), use.at)
}

// group returns an attribute group. LLVM takes one that is not defined as empty.
func (p *parser) group(number uint64, at ir.Pos) ir.AttrSetID {
	set, defined := p.groups[number]
	if !defined {
		p.M.Facts = append(p.M.Facts, ir.Fact{Kind: "undefined-group", At: at, Number: number})
	}
	return set
}
