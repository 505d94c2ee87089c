package text

import (
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/syntax"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
)

// Value implements parse.Host. With type 0 it takes a value of any type.
func (p *parser) Value(t ir.TypeID) ir.Use {
	// Most operands are numbered locals that are defined, on their line, and of that type.
	if p.Tok == token.Local && p.Numbered && !p.Long && p.afterSpace() {
		use := ir.Use{Value: p.NumberedLocal(p.Number), Pos: p.Pos()}
		if use.Value != 0 && p.M.Used(use).Data().Type == t && t != ir.TypeID(typekind.Metadata) {
			p.Next()
			return use
		}
	}
	if t == ir.TypeID(typekind.Metadata) && (p.Tok != token.KwUndef && p.Tok != token.KwPoison || p.wantsMetadata()) {
		return p.metadataOperand()
	}
	return p.anyValue(t)
}

// wantsMetadata reports whether the type metadata announces metadata here. Elsewhere it is a type like any other.
func (p *parser) wantsMetadata() bool {
	if p.fn == nil || p.constant > 0 {
		return false
	}
	code := p.fn.inst.Op
	return code.IsCall() && (!p.inBundle || p.M.Has(release.MetadataInBundles)) || code.IsFuncletPad() || code.IsRecord()
}

func (p *parser) anyValue(t ir.TypeID) ir.Use {
	at := p.Pos()
	switch {
	case (p.Tok == token.Local || p.Tok == token.Global) && p.atDefinition():
		p.Expected("a value")
	case p.Tok == token.Local:
		return p.settle(p.localUse(), t)
	case p.Tok == token.Global:
		return p.settle(p.globalUse(), t)
	case p.Tok == token.Integer:
		return ir.Use{Value: p.integer(p.M.Type(t)), Pos: at}
	case p.Tok == token.KwAsm:
		return ir.Use{Value: p.inlineAsm(t), Pos: at}
	case p.Enter():
		p.constant++
		id := p.otherConstant(p.M.Type(t))
		p.constant--
		p.Leave()
		if id != 0 {
			return p.settle(ir.Use{Value: id, Pos: at}, t)
		}
	}
	return p.standIn(t, at)
}

// unsuited reports a constant that does not suit its type, unless that is unknown.
func (p *parser) unsuited(t ir.Type, what string) *diag.Finding {
	if !t.Exists() || t.IsBroken() {
		return &diag.Finding{}
	}
	finding := p.Errorf(rule.ConstantType, p.Pos(), "%s cannot have type %v", what, t)
	if t.IsOpaqueAt(p.Pos()) {
		finding.Help = "give the type a body before this line"
	}
	return finding
}

// word reads a constant that is one keyword.
func (p *parser) word(kind ir.ValueKind, t ir.Type, suits bool) ir.ValueID {
	if !suits {
		finding := p.unsuited(t, p.Quoted())
		if kind == ir.NullValue {
			p.respell(finding, false, diag.Zero(t.Shape()))
		}
	}
	id := p.M.AddValue(ir.ValueData{Kind: kind, Type: t.ID, Pos: p.Pos(), Broken: !suits && t.Exists()})
	p.AcceptWord(p.Tok)
	return id
}

// otherConstant returns 0 for a constant that has a fault.
func (p *parser) otherConstant(t ir.Type) ir.ValueID {
	hasValues := t.IsFirstClassAt(p.Pos()) && !t.IsLabel()
	switch p.Tok {
	case token.Float:
		return p.float(t)
	case token.KwTrue, token.KwFalse:
		at := p.Pos()
		return p.M.AddInt(p.M.IntType(1).ID, at, uint64(p.Bool()), false)
	case token.KwNull:
		return p.word(ir.NullValue, t, t.IsPointer())
	case token.KwNone:
		return p.word(ir.NoneValue, t, t.IsToken())
	case token.KwUndef:
		return p.word(ir.UndefValue, t, hasValues)
	case token.KwPoison:
		return p.word(ir.PoisonValue, t, hasValues)
	case token.KwZeroinitializer:
		return p.word(ir.ZeroValue, t, hasValues && (t.Kind() != typekind.Target || t.Target().Zero))
	case token.KwC:
		return p.stringConstant(t)
	case token.LeftBracket, token.LeftBrace, token.Less:
		return p.aggregate(t)
	case token.KwSplat:
		return p.splat(t)
	case token.KwBlockaddress:
		return p.blockAddress(t)
	case token.KwDsoLocalEquivalent:
		return p.wrappedGlobal(ir.EquivalentValue, t)
	case token.KwNoCfi:
		return p.wrappedGlobal(ir.NoCFIValue, t)
	case token.KwPtrauth:
		return p.pointerAuthentication()
	}
	if code := op.ForToken(p.Tok); code.ConstantReleases() != 0 && (!p.FirstOnLine() || p.peekBracket()) {
		return p.expression(code, t)
	}
	kind := p.Tok
	finding := p.Expected("a value")
	if p.Text() == t.String() {
		finding.Help = "the type is not repeated here"
		finding.Guess("remove the type", diag.Remove(p.Pos(), p.Text()))
	}
	p.guessValue(finding, kind)
	return 0
}

// peekBracket reports whether an opcode starts a constant expression, and not the next instruction.
func (p *parser) peekBracket() bool {
	ahead := p.Lexer
	for ahead.Next() >= token.FirstKeyword && typekind.ForToken(ahead.Tok) == typekind.None {
	}
	return ahead.Tok == token.LeftParen
}

// expression reads a constant expression that stands where a type is wanted, or any if that does not exist.
func (p *parser) expression(code op.Code, wanted ir.Type) ir.ValueID {
	v := ir.ValueData{Kind: ir.ExprValue, Op: code, Pos: p.Pos()}
	if !p.M.Has(code.ConstantReleases()) && !p.inLackedExpression {
		return p.lackedExpression(code, wanted)
	}
	syntax.Constant(&p.Parser, &v)
	if v.Flags&op.FastMathFlags != 0 {
		p.Errorf(rule.Syntax, v.Pos, "a constant expression cannot have fast-math flags").Help = "leave them out"
	}
	v.Broken = p.Tainted
	expr := p.M.Value(p.M.AddValue(v))
	t := view.ResultType(expr)
	if p.inLackedExpression && (!isWellTyped(expr, t) || wanted.Exists() && t != wanted) {
		p.foldsInDoubt = true
	}
	expr.Data().Type = t.ID
	if !t.Exists() {
		// A rule will say why.
		p.Tainted = true
		return 0
	}
	return build.Fold(expr).ID
}

// lackedExpression reads a constant expression that the release does not have. It is one
// mistake with any such that it holds, and is often just a number.
func (p *parser) lackedExpression(code op.Code, wanted ir.Type) ir.ValueID {
	at, earlier := p.Pos(), len(p.Faults.Findings)
	p.inLackedExpression, p.foldsInDoubt = true, p.Tainted && !wanted.Exists()
	// An earlier fault of the statement, such as another of these, does not keep this one from being folded.
	p.Tainted = p.Stopped()
	folded := p.M.Value(p.expression(code, wanted))
	p.inLackedExpression = false
	stopped, isSound := p.Lexer, !p.Stopped() && len(p.Faults.Findings) == earlier
	if p.Stopped() {
		p.Seek(int(at))
	}
	finding := p.Lacks(at, "constant `"+code.String()+"`", code.ConstantReleases())
	p.Lexer = stopped
	switch {
	case folded.IsInt() || folded.IsNull() || folded.IsUndef() || folded.IsGlobal():
		finding.Help = "write its value, " + folded.String()
		if isSound && !p.foldsInDoubt && !folded.IsBroken() {
			p.mendFolded(finding, at, folded)
		}
	case p.fn != nil:
		finding.Help = "compute it with an instruction before this one"
	default:
		finding.Help = "write its value here, or start the variable as zeroinitializer and store the value when the program starts"
	}
	return folded.ID
}

// aggregate reads a constant array, vector or struct.
func (p *parser) aggregate(t ir.Type) ir.ValueID {
	at, opening := p.Pos(), p.Tok
	packed := p.Next() == token.LeftBrace && opening == token.Less
	what, closing, suits, count := "an array", token.RightBracket, t.IsArray(), t.Len()
	switch {
	case packed || opening == token.LeftBrace:
		what, closing, suits, count = "a struct", token.RightBrace, t.IsStruct() && t.IsPacked() == packed, uint64(t.Count())
		if packed {
			what = "a packed struct"
			p.Next()
		}
	case opening == token.Less:
		what, closing, suits = "a vector", token.Greater, t.IsFixedVector()
	}
	if closing == token.RightBracket && p.atTable(t) {
		if taken, allZero := p.PlainIntegers(count); taken {
			return build.Plain(pack.Pick(allZero, ir.ZeroValue, ir.DataValue), t, at).ID
		}
	}
	base := p.Begin(0)
	for more := p.Before(closing); more; more = p.Accept(token.Comma) {
		p.Push(p.Operand())
	}
	if p.Tok != closing {
		p.ExpectedEither(closing)
	}
	p.Next()
	if packed {
		p.Expect(token.Greater)
	}
	switch parts := p.Pop(base); {
	case p.Tainted || !t.Exists():
	case !suits:
		p.Errorf(rule.ConstantType, at, "%s cannot have type %v", what, t)
	case t.IsOpaqueAt(at) && len(parts) > 0:
		p.Errorf(rule.ConstantType, at, "%v has no fields at this point", t).Help = "define the type before this line"
	case count != uint64(len(parts)):
		finding := p.Errorf(rule.ConstantType, at, "%v has %s, but this constant has %d", t, diag.Count(count, "element"), len(parts))
		if t.IsArray() {
			fitting := t.Element().Array(uint64(len(parts))).String()
			finding.Guess("write "+fitting, diag.Replace(at, t.String()+" [", fitting+" ["))
		}
	case len(parts) == 0 && t.IsArray() && p.M.Has(release.PoisonEmptyArrays):
		return build.Plain(ir.PoisonValue, t, at).ID
	case len(parts) == 0 && t.IsArray():
		return build.Plain(ir.UndefValue, t, at).ID
	case p.partsSuit(t, parts):
		return p.M.AddAggregate(t.ID, at, parts)
	}
	return 0
}

// shortestTable is the length from which a check keeps no numbers of an array, as for all in bitcode.
const shortestTable = 64

// atTable reports whether the elements of a long array of integers come next.
func (p *parser) atTable(t ir.Type) bool {
	width := uint64(t.Element().Bits())
	isInteger := p.Tok == token.IntegerType && !p.Long && p.Number == width && t.Element().IsInt()
	isTable := isInteger && t.IsArray() && t.Len() >= shortestTable && (width == 16 || width == 32 || width == 64)
	return isTable && p.fn == nil && p.kept == nil && !p.options.KeepsTables && !p.Tainted
}

func (p *parser) partsSuit(t ir.Type, parts []ir.Use) bool {
	for i, part := range parts {
		if want, got := build.PartType(t, i), p.M.Used(part).Type(); got != want {
			finding := p.Errorf(rule.ConstantType, part.Pos, diag.WrongPart, i, t, want, got)
			if v := p.M.Used(part); v.IsInt() && want.IsInt() {
				finding.Guess(diag.Format("write %v %v", want, v), diag.Replace(part.Pos, v.Typed(), diag.Format("%v %v", want, v)))
			}
			return false
		}
	}
	return true
}

func (p *parser) splat(t ir.Type) ir.ValueID {
	at := p.Pos()
	if !t.IsVector() {
		p.unsuited(t, "a splat")
	}
	p.AcceptWord(token.KwSplat)
	p.Expect(token.LeftParen)
	lane := p.Operand()
	p.Expect(token.RightParen)
	if p.Tainted || !t.Exists() || !p.partsSuit(t, []ir.Use{lane}) {
		return 0
	}
	return build.Splat(t, at, lane).ID
}

// wrappedGlobal reads dso_local_equivalent or no_cfi, which have the type of their global.
func (p *parser) wrappedGlobal(kind ir.ValueKind, t ir.Type) ir.ValueID {
	at := p.Pos()
	p.AcceptWord(p.Tok)
	if !p.atGlobalName() {
		return 0
	}
	global := p.Value(t.ID)
	isLater := p.M.Used(global).Kind() == ir.ForwardValue || p.M.Used(global).Definition().Pos() > at
	if kind == ir.EquivalentValue && isLater && t.Space() != 0 && p.M.Has(release.DefaultSpaceForwardEquivalents) {
		p.Errorf(rule.ConstantType, at, "this cannot have type %v before %v is defined", t, p.M.Used(global)).Help = "define or declare the function before this line"
	}
	return p.M.AddUser(ir.ValueData{Kind: kind, Type: p.M.Used(global).Type().ID, Pos: at, Broken: p.Tainted}, global)
}

// atGlobalName fails unless an @name comes next. LLVM passes over a no_cfi before it.
func (p *parser) atGlobalName() bool {
	for p.AcceptWord(token.KwNoCfi) {
	}
	if p.Tok != token.Global {
		p.Expect(token.Global)
	}
	return p.Tok == token.Global
}

func (p *parser) pointerAuthentication() ir.ValueID {
	v, base, most := ir.ValueData{Kind: ir.PtrAuthValue, Pos: p.Pos()}, p.Begin(0), 4
	if p.M.Has(release.PtrauthDeactivation) {
		most++
	}
	p.AcceptWord(token.KwPtrauth)
	p.Expect(token.LeftParen)
	p.Push(p.Operand())
	p.Comma()
	for more := true; more; more = len(p.Pending(base)) < most && p.Accept(token.Comma) {
		p.Push(p.Operand())
	}
	p.Expect(token.RightParen)
	v.Type, v.Broken = p.TypeAt(base), p.Tainted
	p.Commit(&v, base)
	return p.M.AddValue(v)
}
