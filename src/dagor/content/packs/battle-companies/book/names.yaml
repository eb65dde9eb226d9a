# Names for members, by culture. Those of Umbar are Dagor's own.
names:
  dwarf: [Anar, Beli, Bláin, Borin, Burin, Farin, Flói, Frár, Frerin, Frór, Fundin, Ginar, Gróin,
    Grór, Hanar, Lófar, Lóni, Náin, Náli, Nár, Nói, Ónar, Póri, Regin, Vidar, Dís, Hón, Kóna, Már]
  hobbit: [Adalgrim, Adelard, Andwise, Anson, Balbo, Bingo, Blanco, Bodo, Bucca, Cottar, Doderic,
    Dudo, Erling, Falco, Fastolph, Filibert, Folco, Fosco, Griffo, Halfred, Hamson, Hob, Holman,
    Hugo, Largo, Milo, Minto, Mungo, Odo, Polo, Ponto, Robin, Rufus, Sancho, Togo, Amaranth, Belba,
    Daisy, Gilly, Malva, Myrtle, Pansy, Peony, Poppy, Ruby, Salvia]
  elf: [Aegnor, Aerandir, Amras, Angrod, Arminas, Beleg, Caranthir, Cúthalion, Daeron, Edrahil,
    Galdor, Galion, Gelmir, Guilin, Gwindor, Lindir, Mablung, Maglor, Orodreth, Orophin, Saeros,
    Celebrindal, Elwing, Finduilas, Idril, Nimloth, Nimrodel]
  bree: [Alf, Archie, Arnie, Ash, Bail, Barnie, Bert, Bob, Bran, Cliff, Del, Ernie, Harry, Herb,
    Kip, Len, Mat, Morty, Ozzie, Rowlie, Sid, Spike, Stan, Tod, Walt, Wes, Woody, Aggy, Dot, Fern,
    Hettie, Tilly]
  dale: [Alwis, Asabiarn, Biarn, Bondi, Brander, Dag, Delling, Einar, Erland, Farman, Hakon, Hallam,
    Halstein, Halward, Hamar, Harald, Holgeir, Ingemar, Iwar, Kell, Knut, Olaf, Ranulf, Roald,
    Sigurd, Stig, Storr, Thorald, Torwald, Asta, Astrid, Dagmar, Gerda, Gudrun, Helga, Signy, Thora]
  dunland: [Brac, Cadarn, Cadoc, Cant, Caradoc, Garnoc, Geth, Gormadoc, Gorsad, Madoc, Melmidoc,
    Marroc, Sadoc, Saradoc, Berthoc, Cadi, Dera, Dicra, Heled, Modron, Sath, Sarf]
  easterling: [Bór, Böri, Borlach, Borlad, Borthand, Brodda, Edgü, Gizik, Göktîg, Kargî, Kemik,
    Kiliç, Kustîg, Maltök, Margöz, Öldür, Sacal, Uldor, Ulfang, Ulfast, Ulwarth, Yaban, Yiltîg,
    Yumruk, Katun, Mareke, Oyna, Yileke]
  gondor: [Adrahil, Amlaith, Anardil, Anborn, Arador, Araglas, Aragost, Aranarth, Araval, Aravir,
    Argeleb, Baranor, Belecthor, Belegorn, Beren, Bergil, Celepharn, Cirion, Dervorin, Dírhael,
    Egalmoth, Eldacar, Eradan, Findegil, Golasgil, Hallas, Hirgon, Hirluin, Iorlas, Malvegil, Ohtar,
    Thorondir, Gilraen, Ivorwen, Morwen]
  harad: [Abaan, Adnan, Amro, Aqil, Bakr, Dirar, Ghasaan, Haarith, Haashim, Hannad, Jibran, Jubayr,
    Khaldoon, Lubayd, Marwan, Maazin, Muthanna, Nawfal, Nizar, Qusay, Sufyan, Udayl, Waqqas, Yaman,
    Yazan, Firyal, Hind, Khawlah, Ramlah]
  rohan: [Aldor, Baldred, Bregdan, Brytta, Ceorl, Déor, Déorbrand, Déorgar, Dernfara, Derngar,
    Elfwine, Éadig, Éogar, Éohere, Éothain, Fasthelm, Fastred, Folca, Folcred, Fram, Gárbald,
    Gárulf, Gléomer, Goldwine, Guthred, Herefara, Holdred, Horn, Léod, Walda, Wídfara, Déorwyn,
    Elfhild, Hild, Léofwyn]
  beorning: [Beran, Beranald, Beranbold, Berangár, Berangrim, Beranhame, Beranhelm, Beranhere,
    Beranmód, Beranmund, Beranor, Beranwine, Grim, Grimald, Grimfara, Grimfast, Grimgár, Grimhelm,
    Grimhere, Grimwine, Beornhild, Beornwyn, Beranhild, Beranwyn, Grimhild, Grimwyn]
  woodmen: [Acbald, Acbeorn, Acgár, Acgrim, Actreo, Aldgrim, Aldraeg, Aldtreo, Baldac, Barac,
    Barald, Barfara, Bargár, Bargrim, Barhelm, Barhere, Barhyrde, Barmód, Barmund, Barwine,
    Bearugrim, Brermód, Grimbar, Heorot, Iwald, Iwgár, Iwtreo, Raegac, Raegwine, Sceotan, Treomód,
    Treowine, Acwyn, Barhild, Barwyn, Bearuwyn, Brerwyn, Raegwyn, Treowyn]
  orc: [Búrz, Gazbag, Gazduf, Gazhúr, Gazmog, Gazrat, Ghash, Gorbug, Gordush, Gorlúk, Gornag,
    Gorthak, Lagbug, Lagduf, Lagrat, Lug, Lugdush, Lughorn, Lugnag, Lûngash, Lûnshag, Maubag,
    Maugor, Mauthak, Muzgash, Muzlug, Muzrad, Nagdush, Naglur, Nûzu, Radbug, Radgash, Radzag,
    Shagduf, Shaglur, Snaga, Ufgaz, Ufthak, Ugdush, Ugrat, Yagmuz, Yagor, Zagbug, Zaglûn, Zagthak]
  umbar: [Abârik, Adrazôr, Azgarân, Azrubên, Balkuzîr, Belzagar, Dolguzar, Gimilzar, Huznakh,
    Inzilbên, Kadarzôr, Karbazîr, Khôrazin, Minalzâr, Nardubâr, Nîlûzir, Pharazîr, Sakalzôr,
    Târikhad, Ulbanôr, Urîzagar, Zabathân, Zadnazîr, Zimrakhôr, Azrâphel, Lômizil, Nîlûphêr,
    Zôrinzil]
families:
  hobbit: [Baggins, Banks, Boffin, Bolger, Bracegirdle, Brandybuck, Brockhouse, Brown, Brownlock,
    Bunce, Burrows, Butcher, Chubb, Chubb-Baggins, Cotton, Gamgee, Gardner, Goldworthy, Goodbody,
    Goodchild, Goold, Greenhand, Grubb, Hayward, Headstrong, Hogg, Hornblower, Longholes, Maggot,
    Mugwort, Noakes, Pott, Proudfoot, Puddifoot, Roper, Rumble, Sackville, Sackville-Baggins,
    Sandheaver, Sandyman, Smallburrow, Took, Tunnelly, Twofoot, Underhill, Whitfoot]
  bree: [Appledore, Birchdown, Blackthorn, Butterbur, Buttercup, Dogwood, Ferny, Goatleaf,
    Gooseberry, Harebell, Heathertoes, Honeystalk, Mawseed, Milkflower, Pickthorn, Rushlight,
    Thistlewool, Whistletree, Whitebeam, Whortleberry]
