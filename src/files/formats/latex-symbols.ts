// What LaTeX's commands for single characters print.

const pairs = (list: string) =>
  list
    .trim()
    .split(/\s+/)
    .map((pair): [string, string] => [
      pair.slice(0, pair.indexOf('=', 1)),
      pair.slice(pair.indexOf('=', 1) + 1),
    ]);

const GREEK =
  `alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho
  varsigma sigma tau upsilon phi chi psi omega`
    .split(/\s+/)
    .flatMap((name, at): [string, string][] => {
      const letter = String.fromCharCode('α'.charCodeAt(0) + at);
      return [
        [name, letter],
        [name.charAt(0).toUpperCase() + name.slice(1), letter.toUpperCase()],
      ];
    });

/** These stand inside a word, so the space that ends their name is not printed. */
export const LETTERS = new Map(pairs('ss=ß ae=æ AE=Æ oe=œ OE=Œ o=ø O=Ø aa=å AA=Å l=ł L=Ł i=i j=j'));

export const ACCENTS = new Map(
  pairs(`\`=\u0300 '=\u0301 ^=\u0302 ~=\u0303 ==\u0304 u=\u0306 .=\u0307 "=\u0308 r=\u030a H=\u030b
    v=\u030c c=\u0327 k=\u0328`),
);

export const SYMBOLS = new Map([
  ...GREEK,
  ...LETTERS,
  ...pairs(`%=% $=$ &=& #=# _=_ {={ }=} ldots=… dots=… S=§ euro=€ texteuro=€ EUR=€ pounds=£
    textsterling=£ textdollar=$ degree=° textdegree=° circ=° celsius=°C degreeCelsius=°C times=×
    texttimes=× cdot=· pm=± textpm=± div=÷ le=≤ leq=≤ ge=≥ geq=≥ ne=≠ neq=≠ ll=≪ gg=≫ approx=≈ sim=~
    textasciitilde=~ textless=< textgreater=> textendash=– textemdash=— textquotesingle=' infty=∞
    to=→ rightarrow=→ textbackslash=\\ checkmark=✓ cmark=✓ xmark=✗ LaTeX=LaTeX TeX=TeX percent=%
    kilo=k milli=m centi=c micro=µ mega=M giga=G gram=g kilogram=kg metre=m meter=m second=s
    minute=min hour=h litre=L liter=L watt=W volt=V hertz=Hz byte=B kelvin=K per=/ squared=^2`),
  ...[' ', ',', ';', ':', '\n', 'quad', 'qquad', 'hfill', 'newline'].map(
    (name): [string, string] => [name, ' '],
  ),
  ['and', ' and '],
]);

const LIGATURES = new Map(pairs("---=— --=– ``=“ ''=” `=‘"));

export const withLigatures = (text: string): string =>
  text.replace(/---?|``?|''/g, (marks) => LIGATURES.get(marks) ?? marks);
