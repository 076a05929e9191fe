// A stand-in: the rulebook does not print the map. This one has the geography of August 1985 at about 12 km a hex,
// squeezed in the far north and west so that the hexes that the book numbers fall in the right places. Coasts and
// outer borders are derived from Natural Earth (public domain); all else is approximate.
import type { BoardData } from '../../../hex/board.js';
import { places } from './map-places.js';
import { regions } from './map-regions.js';
import { routes } from './map-routes.js';
import { hexsides } from './map-waters.js';

export { sites } from './map-sites.js';

export const map: BoardData = {
  origin: 'stand-in',
  layout: { hexes: 'flat', shifted: 'even', labels: 'CC.RR' },
  legend: {
    '~': 'sea',
    o: 'lake',
    A: 'alpine',
    C: 'city',
    B: 'city+forest',
    '^': 'mountain',
    T: 'town',
    W: 'town+forest',
    U: 'town+hills',
    f: 'forest',
    F: 'forest+hills',
    h: 'hills',
    s: 'marsh',
    '.': 'clear',
  },
  rows: [
    // Columns are in groups of five.
    '~~~~~ ~~~~~ ~~~~~ ....T ~.~~~ ~~~~~ ~~~~~ ~~~~~ ~~~~~ ~~~~~ ~~~~~ ~~~~~', // 01
    '~~~~~ ~~~~~ ~~~~~ .Tf.W ...~~ ~~~~~ ~~~~~ ~~~~~ ~~~~~ ~~~~~ ~~~~~ ~~~~~', // 02
    '~~~~~ ~~~~~ ~~~~~ ~.... ....~ ~~~~~ ~~~~~ ~~~~~ ~~~.~ ~~~~~ ~~~~~ ~~~~~', // 03
    '~~~~~ ~~~~~ ~~~~~ ~.T.. ....~ ~~~~~ ~~~~~ ~~~~~ ~~~.~ .~~~~ ~~~~~ ~~~~~', // 04
    '~~~~~ ~~~~~ ~~~~~ ....s .T.C. f..~f ~~~~~ ~~... ..~.. .~~~~ ~~~~~ ~~~~~', // 05
    '~~~~~ ~~~~~ ~~~~~ ~.... .f.T. ..... ~~~~~ ..... ..T.~ .~.~~ ~~~~~ .~...', // 06
    '~~~~~ ~~~~~ ~~~~~ ~~... f.... ..C.. ~.~.. .C... ..... ...~f ~f~.. .....', // 07
    '~~~~~ ~~~~~ ~~~~. T~... T.... .f... f.T.. f.... ..... ....~ .~... .....', // 08
    '~~~~~ ~~... .T~.. ..s.T ...C. ..... ..T.. ..... f..T. ...ff ff... .f...', // 09
    '~~~~~ f~Tf. ..~.T .ss.. f.... ..... .ff.. ....f of... ..... fC... ....f', // 10
    '~...f .f~.. .f..f fs... f..f. ...f. ....f ....f ffWf. ..f.. ...f. .....', // 11
    '....C ..ff. ..f.. .sf.. f.fff .T..f ..... ...f. .ffff f.f.f f.... .....', // 12
    '..... ..sss s.T.. .C... .ffff f.Tff fff.. T.... ..fff .ff.. f.... fff..', // 13
    '..... ..s.. ff..f ..fT. ..Tff .f... ..f.. ..... f.... ffff. f.f.f ff..f', // 14
    '..... .ss.. ..... ..... ...ff ff..f T..ff ..... .s... ...T. ..... ffW..', // 15
    '..... .s... f.... s..T. ....W ff... ...f. T.... s.... ..... ....f fff..', // 16
    '..Tf. ..T.. ...ss ..... fff.f f.... ss.f. ..... f...B CC... ....f fff..', // 17
    '.f... ..f.. .C... ..... ..Cf. ...W. ....f ...f. T..T. ..... ....f ff.f.', // 18
    '.f... T.... ..... .T..h .f.f. .fC.T ..... .f... ..... .ffff ..T.f .f...', // 19
    '.f... ....f FFFF. ...hU Fh.W. ..f.. ....C ...f. .ffff f.f.. fff.f fff..', // 20
    '.C.f. ....C f...C Ff.fF FhFhh .ff.. ..... ...ff .ffff fffff ff... .f...', // 21
    'fT... .f... ..... .Fhhf hFFhF ^U^.F T.... ..... .W... ....s ss..f .....', // 22
    '....f ..ff. .f..f ThhhF FF..F ^^^^^ FF... ...T. ..... ..... ..T.. .....', // 23
    '....T .f.f. TW.ff .FFh. FF... F^F^F FFh.. ..... ffff. ...f. ffff. f....', // 24
    '...f. .f.C. f.... ..f.. Fh.T. ...hU FFF.. ..C.f ....f f..ff .ffff fffff', // 25
    '..... CC... .F.F. ..... F..f. hhhFF hh... ....C ....f ...f. fffff fffff', // 26
    '..T.. C.C.F FFFFF F...h ChFFh FFFfh hhF.. h.... ..... T.... ....f .f.f.', // 27
    '...T. .h.FF FFF^^ FFhhF hhhfh .T..f F.hf. ....h .f.h. f...h .f..f .....', // 28
    '...h. ...FF FF^^F hFfhh FFFFh ..h.. ..f.. ..ff. .f... ....h ....f .Tf.h', // 29
    '....h C..FF FUhFF .f.hh .hhhh FUFT. C.T.T ..T.. ..hf. ...CF FFFhh hFhFh', // 30
    'T.... .h..f ffff. T.fhU h.Uhh .F^F. ..f.. ..fff ...C. f.FFF FFFFh FFUFh', // 31
    '.hCf. hCh.h FFhhh ..h.. FhhF. FFh^^ ...Uh Fhh.h T..fh FF^^F FUFfF FhFFF', // 32
    'C.fhh ...hF fFh.. U.hFF FThh. h.TUF ^Fhh. Fhhhh hFhFF ^^^^h hh..h h.f..', // 33
    '.FFFh h..h. hTh.. ..hFF Ffh^^ hh... FFFFF F.hUF F^F^^ ^^f.. ..fff .ffh.', // 34
    'FFhhh hFhW. ...h. .h... ..Fh^ h.... ..FFF F.TFF Fh^FF .hf.. f.... f..h.', // 35
    'FFFhh FhF.. hFFFh h...F FFhhh h.F.. U.f.F FF.FF FFhUF f.... f...h ..f.h', // 36
    'hFh.h hf.FF FFC.. CT.fF FF... T..FF h.f.. FFF.f ...Fh hF... f..C. ...f.', // 37
    'FhF.F fFhFh F.C.. ...TF FF... f..h. .Fhh. WFFhh UFhFf h...f ...f. fh...', // 38
    'FhF.. fFFF. f..f. T..FF FFf.. ..f.h T.FF. ....h FFhf. ..... fhF.f f....', // 39
    'Fh... FFhhF W.... FFh.F Ff..C ..ff. f.FhF ....F FFF.. ..C.f FFh.f ..h..', // 40
    'F...U FFhhh hf.f. FhF.h .f... f.ff. .fhFF F...U FhFF. f.f.F Fhf.. Fhh.F', // 41
    'f.T.F FhhhF hf.f. .FFF. f.h.. hff.. .f.FF ff... FhFh. .f..F Fh.h. hFh.h', // 42
    'ff..f F..hU F...C TFFF. ..f.f ..... fCffh fhT.f FFFFf ....F F.hhF .hhh.', // 43
    'ff... hh..F FF..f fffF. ..... hfhfh ....F hhh.f hFFhF hT.hh hhFhh .hhh.', // 44
    '.f..f C..fF F..f. ff..h ..... ff.Wf ...fF Fh... f.F^^ ^FFhh .FUhh hh.f.', // 45
    '..C.. ..hFh F.... h.f.T .h.h. hf.f. ...hf FF... ..UF^ ^^^F. .h..f f....', // 46
    '.ff.f ..FhF f.fC. f...f fhhFh f.f.h .FhFF Fh.fT ....F F^^^F h..f. W....', // 47
    'f..f. ..hhh ...Fh W.... h.fhF f..f. FhhFF .f.ff f..hF FFh^^ FFfh. .....', // 48
    '...f. .FFh. ..FFF F.... hh... Uh... Fhhh. ff... h.f.. .FFF^ ^^Fh. .f...', // 49
    '..C.f FFF.. .FFhF h..C. ...Fh fF... f...T h.... .hf.. ...hh ^FFFF Fhh.h', // 50
    '..... FFF.C .^^^F F.... hhFhh hhf.. .ff.. fhf.W .f... f.hUF hFFFF FFFhh', // 51
    'f.h.. F^F.. W^^^h F.fTh hFhFh ..... fhf.f ..... ..... ...hh hFFFF hFhFh', // 52
    'ff... ^^F.. .^^FF ..hFF fff.T ..f.. C.f.. fh... ..... ..... fhhff hffhh', // 53
    '.F..h ^^F.. F^^FF ffhhF F...f f.... f..f. f.... ....f ..f.. ...fC f....', // 54
    '.hFTF ^^... F^^FF hhFhT ..f.. f.... ...f. C..f. ff.f. ..... ..... .ff..', // 55
    'hh..h ^^T.f ^^^F. FFF.. ...f. ....f .ff.. ..... ..... .f.hh ..hhF .hh.f', // 56
    '....F ^^..f C^FF. .F... ..... .f..f .F.h. f.h.h .h.FF FFF.h hhhh. .hh.f', // 57
    'hf..F ^h..F ^^Fh. ..f.. ..fhF hhFhF hFFFh hhfhU hFohF f..h. h.h.. .FffA', // 58
    'f...F f.T.. ^FFF. ...fo ..FhF FhUFf fFFhF hhFFF hFFFF FCffA .AAAA AAAAA', // 59
    'f...W ....h FFFh. .f... .oFFF FFhfh FFFhF FF.hA hAAAA AAAAA AAAAA AAAAA', // 60
    '...f. FFhCh FhhFF Fhf.F o...f ...f. f...f AAAAA AAAAA AAAAA AAAAA AAAAA', // 61
    'f.fFF fFFFh FFFFh hFFhh hFf.. AAAAA AAAAA AAAAA AAAAA AAAAA AAAAA AAAAA', // 62
    'ff.hh fhFFh fFhhC hhFFF hF.AA AAAAA AAAAA AAAAA AAAAA AAAAA AAAAA AAAAA', // 63
  ],
  hexsides,
  routes,
  regions,
  places,
};
