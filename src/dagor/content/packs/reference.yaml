# The core rules as the referee enforces them. `also` lists other names that find a topic.
chapters:
  - name: Basics
    topics:
      - name: Dice
        also: [D3, Re-rolls, Natural]
        text: >-
          A D3 is half a D6, rounded up. Modifiers never take a die below 1 or above 6, nor a
          characteristic outside 1 to 10. No die is re-rolled twice. A natural score is the face
          itself, without modifiers or Might.
        ruling: Where a rule lets you re-roll a failure, Dagor always does.
      - name: Side roll
        also: [Roll-off]
        text: >-
          When something must go to one side or the other, a D6 gives it to Evil on 1-3 and to Good
          on 4-6.
      - name: Models
        also: [Characteristics, Keywords, Profile]
        text: >-
          A profile gives Move, Fight, Shoot, Strength, Defence, Attacks, Wounds and Courage. A Hero
          adds Might, Will and Fate; anyone else is a Warrior. You give orders only to your own
          models on the table. A rule that names several keywords wants all of them.
        ruling: >-
          For the size of a force, a rider and its mount are one model, and so are a war beast and
          its commander. Warriors in a howdah, and models still to arrive, each count.
      - name: Bases
        also: [Measuring, Within, Contact]
        text: >-
          Measure between the nearest edges of bases, whenever you like. Bases cannot overlap or
          pass through one another, even those of friends.
        ruling: >-
          Every base is round, and a Mûmak's is 160 mm across. Bases touch when no more than 0.01"
          apart. "Within" includes the distance itself, and a base is in an area if any part of it
          is.
      - name: Turn
        also: [Phases, End phase]
        text: >-
          A turn has five phases: Priority, Move, Shoot, Fight and End. In the Move and Shoot phases
          heroic actions come first, then all of the side with Priority, then the other side.
          Effects that last a turn run out in the End phase.
      - name: Priority
        text: >-
          Each side rolls a D6, and the higher has Priority for the turn. On a tie it changes hands,
          except in turn 1, when the dice are rolled again.
        house_default: >-
          With three or four sides, all act in the order of their rolls, and ties are rolled off. A
          fight holds only two sides.
      - name: Deployment
        also: [Set-up]
        text: >-
          Models are set down in the order and the areas that the scenario gives, at least 1" from
          any enemy unless it asks for more.
        ruling: >-
          Any part of a base in the area is enough. Those who cannot be fitted in wait, and come on
          after their side has moved.
      - name: Undo
        text: You may take back a choice until dice, the opponent's reply or a secret follow it.
      - name: Wargear
        text: >-
          A model has what its profile lists and what was bought for it. Better armour takes the
          place of worse. A piece that is shattered, or negated for a turn, does nothing.
      - name: Seats
        also: [Forces]
        text: >-
          A player commands a side, or one force of it, and gives orders only to its models. A side
          has finished a step when all of its commanders have.
      - name: Conceding
        also: [Draws by agreement]
        text: >-
          A side may concede at any time, if all who play it agree. A draw takes every player's
          consent, and a bot that plays a whole side never gives it. In a scenario of Battle Companies
          a side must first be Broken, or have played 10 full turns. If two or more other sides remain,
          they fight on: the models of the side that concedes all flee at the next pause between
          moves, shots or fights, it loses its points, and it cannot win.
  - name: Moving
    topics:
      - name: Movement
        also: [Move, Moving]
        text: >-
          Each model moves once in the phase, by any path no longer than its Move and wide enough
          for its base. It finishes before the next model begins.
      - name: Control zone
        also: [Control zones]
        text: >-
          A standing, unengaged model controls the ground within 1" of its base. An enemy enters
          that ground only to charge it. One that starts there may stay, charge it, or move so as to
          get no nearer.
      - name: Charging
        also: [Charge]
        text: >-
          To charge, a model must see its target from where its move began, and have the Move to
          touch it. Once inside the target's control zone it ignores all others, and may touch more
          enemies. No other move may end touching an enemy.
      - name: Engaged
        text: >-
          Enemies in contact are Engaged. They cannot move, shoot or cast, and will fight in the
          Fight phase. One who is freed before its side has finished moving may still move.
      - name: Compelled moves
        also: [Must charge, Able to charge, Must approach]
        text: >-
          Some rules make a model charge if it can, or head for another model. Its side cannot
          finish moving until it has.
        ruling: >-
          A model is able to charge only if it can get there without jumping or standing up. One
          that must approach has to end about as near as a straight walk would bring it.
      - name: Difficult ground
        also: [Difficult terrain, Woods]
        text: >-
          While any of its base is in difficult ground, each inch costs a model 2" of Move, or 4" if
          it is mounted.
      - name: Obstacles
        text: >-
          A model walks over anything up to half its height, must jump anything up to its full
          height, and must climb anything taller. A rider uses the height of its mount's shoulder.
        house_default: >-
          Heights come from the profile: 1.2" for a Man, an Elf or an Orc.
      - name: Jumping
        also: [Jump]
        text: >-
          Move up to the obstacle and roll a D6. On a 1 the model stops short, on 2-5 it stops just
          beyond, and on a 6 it crosses and may go on. Only the distance along the ground costs
          Move. A Prone model can be jumped too, but a 1 over an enemy becomes a charge.
        ruling: That charge is an accident, so it takes no test for Terror.
      - name: Leaping
        also: [Leap]
        text: >-
          A model may leap a gap of up to twice its height, if it has the Move to land. Roll as for
          a jump, except that on a 1 it falls.
      - name: Climbing
        also: [Climb]
        text: >-
          Only a model on foot climbs, and only a surface marked as climbable. Each inch of height
          costs 2". On a D6 roll of 1 it falls, on 2-5 it goes as far as the top and stops, and on a
          6 it may go on. A long climb is tested each turn. Stairs and ladders need no roll, and
          each inch of them costs one.
      - name: Heights
        also: [Falling, Platforms]
        text: >-
          A model steps freely down a drop no greater than its height, and must climb down a longer
          one. One that falls lands Prone. A fall of more than its height also deals a Strength 3
          hit, and another for each whole inch beyond. A rider may go over a drop, and its mount
          takes those hits. A sheer drop kills.
        ruling: >-
          A model stays on a platform for as long as the middle of its base does. One that falls
          lands in the nearest free space.
      - name: Prone
        also: [Standing up, Crawling]
        text: >-
          A Prone model is half as tall, has no control zone, and cannot charge, shoot, cast or
          support. It may crawl 1". Lying down or standing up costs half its Move, and it cannot do
          both in one phase.
      - name: Shallow water
        text: >-
          Shallows are difficult ground, except to riders, mounts and Monsters. A model that starts
          a Move phase Prone in them takes a Swim test.
      - name: Deep water
        also: [Swimming, Swim]
        text: >-
          Take a Swim test to enter deep water, at the start of each Move phase in it, and at -1 on
          being knocked Prone there. A 1 drowns the model, 2-5 halves the Move it has left, and a 6
          costs nothing. A rider adds 1; heavy armour, a shield and a banner each take 1 off. A
          swimmer cannot shoot.
      - name: Flying
        text: >-
          A flyer moves up to 12" over models and terrain. It needs room to land, and cannot land in
          woods or take off from them.
      - name: Objects
        also: [Light objects]
        text: >-
          A model on foot picks up an object by touching it. A Light object does not slow its
          bearer, who may hand it to a touching, unengaged friend. It can be carried once and handed
          on once in a phase. Whoever slays the bearer in a fight takes it; otherwise it lies where
          the bearer fell.
      - name: Heavy objects
        text: >-
          One carrier has half its Move, and two have all of it. A carrier must drop the object to
          charge, and lets go of it when charged. Riders cannot carry one, and to a Monster it is
          Light. A carried model is Heavy unless its Defence is at most half the carrier's Strength.
        ruling: Move the first carrier, and the second is set beside it afterwards.
      - name: Reinforcements
        also: [Arrivals, Returning models]
        text: >-
          Models arrive after the rest of their side has moved, and cannot charge in that turn
          unless the scenario allows it. Those with no room wait for the next turn.
        ruling: >-
          An arrival is placed within its Move of the entrance, along a free straight line, and
          counts as having moved. One that had to wait needs no further roll. Only the slain return,
          never those who fled. They keep their wargear and stop counting as lost, and a failed roll
          to return is tried again each turn. Those who would walk back on may be kept off.
      - name: Board edge
        also: [Exits, Leaving the board]
        text: >-
          Bases stay wholly on the board unless the scenario gives a way out. A model that leaves by
          one is not a casualty.
        ruling: A model leaves by moving to touch the exit.
  - name: Shooting
    topics:
      - name: Line of sight
        also: [Sight]
        text: >-
          A model sees another if a line from its eyes reaches any part of that model's body.
          Whatever hides only some of the body is in the way.
        ruling: >-
          A body is a cylinder half as wide as its base. Dagor traces nine lines to its head, chest
          and legs.
      - name: Shooting
        also: [To Hit, Shoot]
        text: >-
          A standing, unengaged model may shoot once at an enemy that it can see, if it used no more
          than half its Move and did not jump, climb or swim. It hits on its Shoot value, which is 1
          worse if it moved at all. A 6 always hits.
      - name: Range
        text: >-
          Each missile weapon has a range and a Strength of its own. Measure the range from base to
          base.
      - name: In The Way
        also: [Cover]
        text: >-
          After a hit, roll for each thing in the way, nearest first. The shot passes bushes on 3+,
          walls, rocks and models on 4+, and fortifications on 5+. It strikes the first thing that
          it fails to pass. A shooter ignores cover that it touches and can see past, and a
          touching, unengaged friend on a base no larger than its own.
      - name: Good never risks friends
        text: A Good model cannot shoot if a friend is in the way, or is fighting the target.
      - name: Shooting into a fight
        text: >-
          Evil may shoot at an enemy who is Engaged. Once the shot has hit and passed whatever is
          outside that fight, it finds its target on 4+, and otherwise the shooter's nearest friend
          in the fight.
      - name: Throwing weapons
        also: [Throwing]
        text: >-
          These may be thrown after a full move. Or a charger may throw one from 1" away at an
          unengaged target, with no penalty for moving; if that kills, it may use the rest of its
          Move as it likes. A model throws once in a turn, and never runs out.
  - name: Fighting
    topics:
      - name: Pairing
        text: >-
          When all have moved, touching enemies are split into as many fights as possible, each of
          one against one or one against several. The side with Priority makes any choice.
        ruling: Fights are paired again after each Heroic Combat and each Barge.
      - name: Fights
        also: [Fight, Multiple combats]
        text: >-
          The side with Priority picks the order of the fights. In each, both sides declare support,
          Shielding, grips and special strikes. Then comes the duel, the losers back away, and the
          winners strike.
        ruling: The side with Priority declares first.
      - name: Duel
        also: [Duel roll, Elven-made]
        text: >-
          Each model rolls a die for each Attack. After modifiers, re-rolls and Might, the side with
          the best single die wins. A tie goes to the highest Fight, and then to a side roll. If
          just one side has an Elven-made weapon, it wins that roll on four faces of the six.
      - name: Backing away
        also: [Back away, Make way]
        text: >-
          Each loser moves 1" straight back, in a direction that its owner picks, crossing no
          obstacle and touching no enemy. One unengaged friend may shift up to 1" to let it through.
          If its only way back is over a drop, it falls once the Strikes are over.
      - name: Trapped
        text: >-
          A loser is Trapped if it is Prone or does not back away the full inch. Each Attack aimed
          at it makes two Strikes.
      - name: Strikes
        also: [Strike]
        text: >-
          Each winner makes a Strike for each Attack, sharing them among the losers as it likes, and
          rolls To Wound for each. It finishes before the next winner begins. A Prone winner makes
          none, but may stand up.
      - name: Spear support
        also: [Support, Spears, Pikes]
        text: >-
          A standing, unengaged model on foot with a spear may support a friend that it touches, on
          a base no larger than its own. It adds one duel die and one Strike, with its own Fight and
          Strength, and cannot be struck. A friend has one supporter, though a pike may also support
          a supporting pike. A model that shot this turn cannot support.
        ruling: A model that has fought cannot support later in that turn.
      - name: Shielding
        text: >-
          A model on foot with a shield may roll twice its duel dice and give up its Strikes. All
          its friends in the fight must do the same, and none can be supported.
      - name: Two-handed weapons
        also: [Two-handed, Hand-and-a-half]
        text: >-
          A model that fights two-handed has -1 on its duel dice and +1 To Wound, and gains nothing
          from a shield. With a hand-and-a-half weapon it chooses its grip in each fight.
      - name: Unarmed
        text: A model that a rule calls unarmed has -1 on its duel dice and -1 To Wound.
      - name: Banners
        text: >-
          If any of its models in a fight is within 3" of a friend standing with a banner, a side
          may re-roll one duel die, before Might. More banners add nothing. The bearer has -1 on its
          own duel dice. A slain Warrior's banner may pass to a standing, unengaged Warrior that
          touches it.
      - name: Lances
        text: >-
          A rider that charged with a lance has +1 To Wound, though not in difficult ground or
          across a barrier.
      - name: Special strikes
        text: >-
          Before the duel, each model in the fight may declare one special strike that its weapon
          allows: Feint, Stab, Piercing Strike, Bash, Stun or Whirl.
      - name: Feint
        text: >-
          For a sword or dagger, with Fight no lower than any enemy's in the fight. The model loses
          D3 Fight for this duel, and re-rolls 1s To Wound.
      - name: Stab
        text: >-
          For a sword or dagger, with Fight lower than an enemy's. The model re-rolls 1s To Wound if
          it wins, and takes a Strength 2 hit if it loses.
      - name: Piercing Strike
        text: >-
          For an axe or pick. The model has +1 Strength if it wins, and D3 less Defence if it loses.
      - name: Bash
        text: >-
          For a hammer, mace or maul. In place of its Strikes, the winner and one loser each roll a
          D6 and add their Strength, with 1 more for a two-handed Bash. Unless the loser scores
          higher, it is knocked Prone.
      - name: Stun
        text: >-
          For a club or staff. In place of its Strikes, the winner rolls 5+, or a 6 against a
          Monster, to leave one loser with Fight 1, one Attack and Shoot 6+ until the end of the
          next turn.
      - name: Whirl
        text: >-
          For a flail or whip. The model has Fight 1, and if it wins makes a single Strike at every
          enemy in the fight.
      - name: Barriers
        also: [Defended barrier, Doorways]
        text: >-
          A model defends a barrier that it touches and can see over, if that is at least half its
          attacker's height. Higher ground counts too. Enemies cannot jump it there, but charge by
          touching its far side within 1" of the defender, and fight one at a time. Strikes come
          first, and each of the attacker's needs an In The Way roll. Then the attacker backs away,
          win or lose, and falls if it had to climb. If the defender is slain, its attackers may
          cross. A doorway is a barrier too, to one who stands in it and leaves no room to pass.
  - name: Wounds and Courage
    topics:
      - name: To Wound
        also: [Wound chart, Wounding]
        text: >-
          Find the Strength of the blow down the side, and the target's Defence along the top. 6/4
          means a 6 and then 4+ on a second die, and modifiers and Might count on both. A dash
          cannot wound.
        wound_chart: true
      - name: Wounds
        also: [Casualties]
        text: >-
          Each wound that is not saved takes away one Wound. A model with none left is slain, and is
          removed at once.
      - name: Armour and shields
        also: [Defence]
        text: >-
          Armour adds 1 to Defence, heavy or Dwarf armour 2, and heavy Dwarf armour 3. A shield adds
          1 more, unless it is carried with a bow, a pike or a two-handed weapon. The Defence on a
          card includes all of this.
      - name: Courage
        also: [Courage test]
        text: >-
          A test is passed if 2D6 plus Courage comes to 10 or more. Having seen the roll, a Hero may
          add 1 for each point of Will or Might that it spends.
      - name: Broken
        also: [Break point, Fleeing]
        text: >-
          A side that starts a turn having lost more than half its models is Broken for the rest of
          the battle. Each of its unengaged models then tests Courage before it moves or stands
          still, and flees the battle if it fails. It takes a lost rider and a lost mount to count
          as one lost cavalry model.
        ruling: >-
          The slain and the fled are lost. Those still to arrive, and those who left by an exit, are
          not.
      - name: Stand Fast
        text: >-
          A Warrior is spared its test for being Broken if it can see, within 6", an unengaged Hero
          of its side who has passed that test and finished moving.
      - name: Terror
        text: >-
          A model must pass a Courage test to charge one that causes Terror. If it fails, it cannot
          move at all in that turn.
  - name: Heroes
    topics:
      - name: Might, Will and Fate
        text: >-
          These are a Hero's three stores of points. What is spent is gone for the battle, unless a
          rule gives it back.
      - name: Might
        text: >-
          After any re-roll, each point adds 1 to one of the Hero's own dice, up to 6. It can help a
          duel, a shot, a roll To Wound, Courage, Fate, casting, resisting, or a test to jump,
          climb, swim or land from the saddle. In a duel, whichever side is behind may spend next.
        ruling: Might is offered only when it can change the outcome.
      - name: Will
        text: Will buys dice to cast a power or to resist one, and adds to a Courage test.
      - name: Fate
        text: >-
          A wounded Hero may spend a point to roll a D6, and on 4+ the wound is undone. It may try
          again while it has points. One save stops the whole of a blow that would deal several
          wounds.
      - name: Heroic actions
        text: >-
          As the Move, Shoot or Fight phase opens, each Hero may declare one action for 1 Might. The
          sides take turns to declare, starting with the one that lacks Priority. Every Hero has
          Heroic Move, Shoot and Combat, and the rest only if its profile lists them. If both sides
          declare one of those three, a side roll says who goes first, and then they alternate.
      - name: Heroic Move
        also: [With Me]
        text: >-
          The Hero moves before anyone else, unless it is charged first. If it calls With Me,
          friends within 6" of where it starts move straight after it, and must end within 6" of it
          or stay where they are.
      - name: Heroic March
        also: [At the Double]
        text: >-
          The Hero adds 3" to its Move, or 5" if mounted or flying, and cannot charge. If it calls
          At the Double, unmoved friends within 6" do likewise after it, and must end within 6" of
          it or stay where they are.
      - name: Heroic Channelling
        text: >-
          Declared in the Move phase. A power that the Hero casts in this turn has its channelled
          effect.
      - name: Heroic Resolve
        text: >-
          Declared in the Move phase. The Hero cannot move, but for this turn it and its friends
          within 6" have a free die to resist powers.
      - name: Heroic Shoot
        also: [Loose]
        text: >-
          An unengaged Hero shoots before anyone else. If it calls Loose, friends within 6" shoot
          then too, or not at all in this phase.
      - name: Heroic Accuracy
        text: >-
          Declared in the Shoot phase. The Hero and its friends within 6" re-roll failed In The Way
          rolls.
      - name: Heroic Combat
        text: >-
          The Hero's fight comes first. If every enemy in it is slain, the Hero and the friends
          Engaged beside it may move again, and may charge into a new fight. A model gains such a
          move once in a turn.
      - name: Heroic Strike
        text: As its duel begins, the Hero adds a D6 to its Fight for the turn, up to 10.
      - name: Heroic Strength
        text: As its duel begins, the Hero adds a D3 to its Strength for the phase, up to 10.
      - name: Heroic Defence
        text: In this Fight phase only a natural 6 wounds the Hero. Its mount is not protected.
      - name: Heroic Challenge
        text: >-
          The Hero names a touching enemy Hero of the same tier or higher. If that one accepts, the
          two fight alone and must charge each other whenever they can, nobody else may charge them,
          and the one who slays the other gains D3 Might. If it declines, its heroic actions help no
          friend while the challenger lives.
  - name: Cavalry and monsters
    topics:
      - name: Cavalry
        also: [Mounts, Dismounting]
        text: >-
          A rider uses its mount's Move, its own Courage, and the better Fight, Strength and Attacks
          of the two. Each has its own Defence and Wounds: a shot strikes the mount on 1-3, and a
          Strike goes at whichever the attacker picks. A rider cannot climb or lie down. It may
          dismount during its move, and never remounts.
        ruling: >-
          A rider who comes off takes the middle of the base, and a loose mount is set beside it.
      - name: Cavalry charge
        also: [Extra Attack, Knock to the Ground]
        text: >-
          A rider that charged, is fighting only models on foot, and is neither in difficult ground
          nor at a barrier has one more Attack. If it wins, the losers are knocked Prone and so are
          Trapped, except Monsters and those of Strength 6 or more.
      - name: Thrown Rider
        also: [Knocked Flying]
        text: >-
          When its mount is slain, a rider rolls a D6. On 2-5 it can do nothing more in this turn
          but duel. On a 1 it is also Knocked Flying: Prone, with a Strength 3 hit. On a 6 it is
          unharmed. A rider is Knocked Flying as well if it is knocked Prone, or follows a 1 on a
          jump with another 1.
      - name: Loose mounts
        also: [Riderless mounts]
        text: >-
          A mount that loses its rider flees unless it passes a Courage test. One with no Attacks or
          no Courage always flees.
      - name: Passengers
        text: >-
          A model on foot that touches a friendly rider may roll to board. A 1 fails, and anything
          but a 6 ends the rider's move too. A passenger does not shoot, cast or fight, but can be
          struck, and takes a shot meant for the rider on 1-3. It may get down during the rider's
          move, and tests as a Thrown Rider if the rider comes off.
      - name: Brutal power attacks
        also: [Monsters]
        text: >-
          Once in a turn, a Monster that wins a duel may Rend, Hurl or Barge in place of its
          Strikes. These gain nothing from a Trapped enemy, a special strike or Heroic Strength.
      - name: Rend
        text: >-
          The Monster aims all its Attacks at one loser, and rolls To Wound against that model's
          Strength.
      - name: Hurl
        text: >-
          The Monster throws a weaker loser straight away from itself, D3" plus the difference in
          Strength. Each model that it passes over falls Prone, with those fighting it, and deals
          and takes a Strength 3 hit. Terrain stops the throw, and so does a model of Strength 6 or
          more, which takes a Strength 6 hit. The thrown model lands Prone with a Strength 6 hit.
        ruling: It lands in the nearest free space, and takes the Strength 6 hit only once.
      - name: Barge
        text: >-
          The losers and their supporters back away 3" as the Monster's owner directs, and any that
          cannot fall Prone. The Monster then moves up to D6", and may charge and fight again. It
          cannot Barge in a Heroic Combat.
        ruling: Friends who make way move the least distance that they can.
      - name: War beasts
        also: [Mûmak, Mûmakil]
        text: >-
          A war beast moves only by trampling. It strides over obstacles up to 2" high and through
          water, and neither it nor its crew tests for being Broken. It is never knocked down,
          Trapped or hurled, and when it loses a duel the winners back away. If it trampled into a
          fight and wins, the losers fall Prone, except a stronger Monster.
      - name: Trample
        also: [Trampling]
        text: >-
          A war beast turns any way and then goes straight ahead for its whole Move, heedless of
          control zones. Each enemy that it meets takes three hits at its Strength, rider and mount
          alike. It goes on over the slain, and stops to fight a survivor. It stops at tall
          terrain, and short of friends unless it is driven through them. A beast that runs into
          another, or into a fortification, takes three Strength 9 hits.
      - name: Howdah
        also: [Crew, Commander]
        text: >-
          The crew stay aboard, are never Engaged, and shoot as if they had not moved. They are shot
          at one by one, with the howdah in the way. If the beast or the howdah is destroyed, they
          fall. The commander does not shoot, and one of the crew takes over if it is slain. A power
          holds the beast only by holding whoever drives it.
        ruling: A shot passes the howdah on 4+.
      - name: Stampede
        text: >-
          A war beast's driver tests Courage each time that the beast is wounded. A beast with no
          crew tests before every move. On a failure the opponent steers its next trample, through
          friend and foe, and its crew cannot shoot in that turn. A beast that is already Engaged
          does not stampede. One that stampedes off the board is lost with all aboard, unless it
          leaves by an exit.
      - name: Chariots
        text: >-
          A chariot drives straight, turning up to 45° at the start and again after each 3", or else
          stands still and faces any way. Each enemy that it meets takes two Strength 4 hits, and
          one that survives has been charged. It cannot cross an obstacle, and is wrecked by a 1
          when leaping a gap. Shots, and Strikes aimed at its rider, hit the chariot on 1-4.
  - name: Magic
    topics:
      - name: Magic
        also: [Casting, Magical powers]
        text: >-
          Once in each Move phase, before, during or after its move, a standing, unengaged caster
          may try one power on a target that it can see in range. It rolls a die for each point of
          Will that it spends, and the best must reach the power's casting value. Might can raise
          that roll further, to make it harder to resist. A power that lasts ends
          if its caster is lost or runs out of Will.
      - name: Resisting magic
        also: [Resist]
        text: >-
          An enemy target rolls a die for each point of Will that it or its mount spends, and any
          free dice. If one equals or beats the casting roll, the power fails. Each natural 6 that
          was paid for gives its Will back.
      - name: Transfixed
        also: [Active rules]
        text: >-
          A transfixed model cannot move, shoot, cast, strike or act heroically in that turn, and
          its active rules stop working. It still duels.
      - name: Paralysed
        text: >-
          A paralysed model lies Prone, does nothing, and rolls no duel dice. In each End phase it
          rolls a die, and one more for each idle friend that touches it. A 6 rouses it.
          Otherwise, if the power was channelled, it takes a Strength 5 hit.
      - name: Ablaze
        also: [Set Ablaze]
        text: >-
          A model that is ablaze takes a Strength 5 hit in each End phase, until it enters water or
          lies down and crawls 1".
      - name: Invisible
        text: >-
          An invisible model has no control zone, is never in the way, and cannot be the target of
          an enemy's shot, power or special rule. To charge it takes a Courage test, at -1 for each
          full inch of distance.
        ruling: Enemies must still go round its base.
  - name: Scenarios
    topics:
      - name: Victory
        also: [Winning, Draws, At best a draw]
        text: >-
          Victory is judged in each End phase, or at once where the scenario says so. If both sides
          meet their aims together, the battle is drawn. "At best a draw" turns that side's win into
          a draw, and never saves it from defeat.
        ruling: >-
          A battle also ends when a side has nobody on the table or still to come; if no aim decides
          it then, the side that is left wins. A win for holding out needs the last turn to be
          played. Only the slain count as kills, but a Hero who fled counts as fallen.
      - name: Turn limit
        text: A battle ends after the last turn that its scenario allows.
        house_default: >-
          A scenario with no limit of its own stops after 30 turns, and is drawn if nothing decides
          it.
      - name: Objectives
        also: [Objective markers, Markers]
        text: >-
          A scenario says where its objectives are and what can be done to them. Where they are to
          be chosen, the sides take turns to pick. A model destroys at most one in a turn.
        ruling: A marker that can be destroyed is solid, like a small piece of terrain.
      - name: Fires
        text: >-
          A model that ends its move, in the Move phase, against a chosen building may try once to
          light it or put it out, as the scenario allows. A 1 when putting it out leaves it past
          saving.
        ruling: >-
          A building that was put out can be lit again. A flaming arrow needs only a clear line to
          the middle of the building.
      - name: Dread
        also: [Cowed]
        text: >-
          Where a scenario allows it, one side picks an enemy as each turn starts and rolls to cow
          it. A cowed model cannot move or shoot in that turn, and has Fight 1.
      - name: Quarry
        text: >-
          A hunter names enemy Heroes in secret before the battle. Each is revealed when the hunter
          first fights it.

  - name: Sieges
    topics:
      - name: Walls
        also: [Walkways, Fortress walls, Fortress stairs]
        text: >-
          A wall cannot be harmed, and is climbed only by a ladder, a siege tower or Swift Movement.
          Its walkway and stairs are open ground. A loser who backs down stairs falls Prone on 1-3,
          before Strikes.
        ruling: >-
          Stepping on or off a flight of stairs is a move of its own, with no test and no cost for
          the height. Riders must dismount first. One at the top holds it as a barrier, and one who
          is forced off it lands Prone and unhurt. A model within half an inch of the parapet sees
          past it.
      - name: Gates
        also: [Breaking a gate]
        text: >-
          Defenders pass through a gate freely, and attackers must break it. One who touches it
          strikes it in the Fight phase with no duel. A shot needs Strength 5 to harm it. A fortress
          gate has Defence 10 and 3 Wounds, and an armoured gate Defence 9 and 2.
        ruling: >-
          These Strikes follow the fights, for models that were in none, and are never doubled. A
          two-handed weapon always adds its 1. No model may stop in a closed gate, or back away
          through one.
      - name: Moving siege equipment
        also: [Hauling, Sieges]
        text: >-
          Ladders and rams are Heavy objects: one carrier has half its Move, and two or more have
          all of it. Each is moved once in a turn.
        ruling: >-
          Whoever touches it, to within 0.3", and is free and on foot moves with it in one straight
          line, and that ends their move. A ladder takes two carriers at most, and a ram ten.
          Equipment always faces the wall, and takes up no ground.
        house_default: >-
          Each attacker sets its equipment out in its own zone before anyone deploys. In a points
          match it has a ram, and a ladder for each 12 models or part of 12, at no cost.
      - name: Ladders
        also: [Pushing a ladder, Climbing a ladder]
        text: >-
          A ladder is raised when it touches a wall, and is climbed with no test. A charge up it is
          a fight across a barrier. A climber who loses falls on 1-3, and then so does each below it
          on 1-3. A defender at the top with no attacker there may end its move to push it away on
          4+, with +1 for each other pusher and -1 for each climber, a Monster counting as three.
          Those on it fall. When not carried it has Defence 8 and 2 Wounds.
        ruling: >-
          Only attackers climb, from touching its foot, and nobody passes one above. Carriers who
          raise it may climb with the Move that they have left. Its top is the walkway within 1" of
          it. Strikes pass the battlements on 5+, and nobody supports a climber. Stepping off the
          top ends the move. All free defenders at the top push together, each once in a turn. It is
          struck only from the ground, and shot at as a gate is.
      - name: Rams
        also: [Battering ram]
        text: >-
          A ram that touches a gate makes one Attack in each Fight phase, at the Strength of its
          strongest carrier with +1 for each other, up to 10. If the sum is over 10, a failure is
          re-rolled.
        ruling: Its carriers make no Strikes of their own, and it cannot be harmed.
      - name: Siege towers
        text: >-
          A tower has Defence 10 and 4 Wounds. It moves 6" when pushed by six Infantry, and one more
          for each model aboard; a Monster counts as six. Pushers do nothing else in that turn. At
          a wall its ramp drops, and models cross with no test. If it is destroyed, those aboard fall.
        ruling: >-
          It holds six, and is climbed like a ladder. Three can charge from its ramp. They fight one
          at a time as over a barrier, but with no In The Way roll and no fall. Once at the wall it
          stays there.
      - name: Routs
        also: [Campaign morale, Steadfast, Withdrawing, Last stand]
        text: >-
          In a campaign's battle a side is Broken at half its models, and at a quarter the rest flee.
          The owner of a fortress ignores both, though its allies do not, and may withdraw at a
          quarter.
        ruling: >-
          A rider counts as lost though its mount lives, and those still to come count as left. The
          flight is in the End phase. The offer to withdraw is made again in each End phase.
      - name: Holding the field
        also: [Three-way battles, Late allies]
        text: >-
          In a siege, or a campaign's pitched battle, the defender wins unless it is beaten and an
          attacker is not. Of several such attackers, the one that slew most points of the defender
          wins, and the earlier side on a tie.
        ruling: Only the slain count, and a death by falling counts for nobody.
        house_default: >-
          A late army comes on together from its side's edge on a 4+, rolled after its side's move
          in each turn from the second.

  - name: Battle Companies
    topics:
      - name: Mustering a company
        also: [Muster]
        text: >-
          60 Gold buy at least three members. One is the Lieutenant, with a point each of Might,
          Will and Fate, and two are Sergeants, with a point of Fate. Most factions allow 15
          members, of whom 5 may be Heroes.
        ruling: >-
          Gear is bought before the Heroes are named, so from the Warriors' list. The examples of
          Rivendell and Angmar cost over 60 Gold as printed: four Exiles go without throwing
          daggers, and three Orcs without their shields and spear. Those of Rohan and the Shire
          leave change. A faction's notes bind only that faction, unless the group says otherwise.
      - name: Company rating
        text: >-
          A Warrior is worth his troop and his gear. A Hero adds 5 for each Might, Will, Fate, rule
          and advance, but 10 for an Attack or a Wound and nothing for Shoot. With 3 or more Attacks
          and Wounds together, his gear has its second price. The Effective Rating leaves out those
          who miss the next game.
        ruling: >-
          A faction's prices come before the general table. Reaching the second price costs no Gold,
          and built-in gear never has one. A relic is 5 points, and takes the place of any mount,
          shield or bow of its kind. A rider whose troop's mount is dead is worth its price less.
          Injuries give no discount.
      - name: Injuries after a battle
        also: [Lost In Battle]
        text: >-
          Each casualty rolls once. A Warrior dies on a 1 and misses a game on a 2 or 3, and a mount
          dies on a 1. A Hero rolls two dice: 2 dead, 3 Lost In Battle, 4 Arm Wound, 5 Leg Wound, 6
          or 7 unharmed, 8 a missed game or a re-roll, 9 a missed game, 10 Old Battle Wound, 11 D6
          Gold, 12 a cure or a point of Fate.
        ruling: >-
          A lost Hero keeps his place, and his advances wait, until his company attacks in a Rescue;
          anything but a win is a roll at -2. Two Arm Wounds cost any shield, spear, pike, lance or
          two-handed weapon. A dead rider's Warg joins if it outlasted him and there is room, with no
          Experience: as a Wild Warg, or as a Fell Warg if it was one. A dead Lieutenant's title goes
          to the Hero of most Experience, with no new points; with no Hero left, a Warrior is made
          one.
      - name: An owed Rescue
        text: >-
          A company with a Hero who is Lost In Battle, or a captured Standard, attacks in Rescue in
          its next battle against one company. Neither player chooses the scenario or the parts.
        ruling: >-
          If both are owed one, the company that would have chosen the scenario picks its part, and
          the defender's Rescue waits. It also waits through a battle of three or four.
      - name: Experience and advances
        text: >-
          Everyone gains a point for taking part and one for each wound caused, and Heroes one for a
          win. Each 5 points, up to 100, give a roll. A Warrior is promoted on a 4 or 5, and becomes
          a Hero on a 6. A Hero gains: 1 Fight or Shoot, 2 Strength or Defence, 3 Courage or Will, 4
          an Attack or a Wound, 5 a skill or a faction's rule, 6 Might.
        ruling: >-
          A roll is a free choice only if neither half of it can be used, and a skill already held
          is a choice within its table. A promotion is free, and its D3 Gold is paid only when there
          is none to take. A 6 that cannot make a Hero is a promotion. A weaker winner has a point
          to share for each full 10 of the gap, with mercenaries counted. A mount's wounds earn
          nobody Experience. A wound that Fate saves still earns its point, but one that is saved in
          any other way does not. Experience is never spent, and a casualty who lives keeps what he
          earned. An advance that is declined is lost. A Warrior who becomes a Hero makes any rolls
          that are left as a Hero.
      - name: Limits on advances
        text: >-
          A Hero's Strength and Defence each rise once. Fight and Courage stop at 6, Shoot at 3+, and
          Attacks, Wounds, Might and Will at 3. Where a faction's notes say so, Elves reach Fight 7
          and beasts gain Strength twice.
        ruling: >-
          Beasts gain no Shoot. Fate has no limit. Will that comes with a rule also stops at 3, and
          any that is lost so costs no points. The table of skills, or a faction's rule, is chosen
          before the roll for it.
      - name: Relics and repeated picks
        text: >-
          A Hero picks each rule or relic once, unless it describes a second pick or is a Mutation.
          One that names a kind of troop is only for that kind.
        ruling: >-
          A relic is never handed over. One that a company may have only once can be picked again
          when its holder has left the roster. The White Sword, the Quicksilver Blades, the Bow of
          the Greenwood and the Blade of the Barrow Downs have no such limit.
      - name: Mercenaries
        text: >-
          A company whose Effective Rating is more than 10 below its enemy's may spend the gap on up
          to 12 mercenaries, at 7 points each and 1 for a spear, shield or bow. They fight one
          battle, and have no part in its aftermath.
      - name: Forfeiting
        text: >-
          A company may give up a battle once it is Broken, or after 10 full turns. That is a
          defeat, and those still on the board roll no injuries.
        ruling: >-
          Of three or four companies, one that gives up has no share in a draw, and points settle
          the battle among the others.
      - name: Healing Salve
        text: >-
          For 5 Gold, and used once, it lets an injured member play the next game. It adds nothing
          to the rating, and cannot help one who is Lost In Battle.
        ruling: It is for members only, so an injured Hunting Dog still misses its game.
      - name: Pack Animal
        text: >-
          For 10 Gold, it carries up to 10 items that would be discarded, but no mount, dog or
          standard. Only Warriors take gear from it. It is on the board when its company defends,
          rolls for injury as a mount, and its load is lost with it.
      - name: Corrections
        text: >-
          Nothing is erased from a company's ledger: a correction is a new entry, with a reason.
          When an old result is corrected, later rolls stand, Gold that is spent is waived, and an
          advance that is rolled is kept in place of the next.
      - name: Gold and reinforcements
        also: [Gold, Gear, Recruiting, Bow limit]
        text: >-
          A battle brings D6+1 Gold, with 2 more for a draw and 4 for a win. No bow or archer may be
          bought while a third of the members have bows. Gear passes only between members who would
          pay the same for it.
        ruling: >-
          Crossbows count as bows, and blowpipes and thrown weapons do not. A new company may have a
          third, rounded up. Nothing is sold. Beasts carry no weapons or equipment. A company that
          fights within a larger army costs its Effective Rating, and has injuries and Experience
          but no Gold. The bow limit is a half for Arnor and Harad. It counts injured members, but no
          dog, scout, pack animal or mercenary, and a company that passes it by deaths or promotions
          gives nothing up.
      - name: Who may buy what
        text: >-
          A Warrior buys what his troop may have from the faction's Warriors' list. A Hero buys from
          both that and the Heroes' list. A company has one Standard and one horn at most, counting
          a captured Standard and a stored horn.
        ruling: >-
          An item that is only on the Warriors' list takes its second price from the general table.
          Swords and other hand weapons cost nothing, but no list offers them: each member keeps the
          one that his troop comes with.
      - name: Optional company rules
        also: [Raw Recruits]
        text: >-
          Both are off unless a league's organiser turns them on. With Raw Recruits, a member who is
          marked as unpainted has -1 Fight and -1 Courage. With Sworn Protector, a Warrior who has 30
          Experience passes Courage tests within 12" of the Hero who leads the company.
        ruling: >-
          A Sworn Protector is worth 1 point more. A Warrior who has Bodyguard does not gain the
          rule, and one who becomes a Hero loses it.
      - name: The 2012 edition
        text: >-
          Companies fight by the rules they were written for. Every hero has Heroic Move, March,
          Channelling, Shoot, Accuracy, Combat and Strike, and there are no others. A plain hand
          weapon is a sword, which may Feint whatever the Fight, and there is no Stab. A Piercing
          Strike adds D3 Strength. A spear supports a base of any size, and a pike may support
          through a spear. Throwing in a charge takes the -1 for moving. A transfixed model's Fight
          and Attacks are halved, and it keeps its special rules. Powers have their older forms,
          which each model's card describes.
  - name: World campaign
    topics:
      - name: Faction value
        also: [Points, Income, Army cap, Upgrades, New capital]
        text: >-
          A capital is worth 90, a stronghold 45 and any other region 15. Upgrades add 5 each, up to
          125, 85 and 40. A captured capital is worth half. The total is paid as income from the
          second turn, and each army may be worth four times as much.
        ruling: >-
          The cap applies from the start, and not to saved points. Discards give no refund, and the
          last hero stays. A faction without land has no cap. A stand-in capital that is captured is
          a captured capital too. A lost capital is replaced before the next income by a stronghold
          of its owner's choice, or else its richest region, or last of all a captured capital. That
          is worth 90 and its upgrades, until the founder retakes the old one and the stand-in is
          what it was before. The first region that a landless faction takes is its capital.
        house_default: An army has at most 150 models.
      - name: Campaign army lists
        also: [Army lists, Home regions, Named heroes, Returning heroes, Rebuilding]
        text: >-
          Each faction has two secret lists, each with a hero. The slain and their mounts are lost,
          and a named hero never returns, except that a tactical point lets a Nazgûl be bought again,
          or once Gandalf as the White. Special troops need their home region when bought.
        ruling: >-
          New wargear for a model costs only the difference. Losses may leave a list illegal, but no
          purchase may add to its leaderless warriors or its excess of bows. An unnamed hero is
          bought in place of one who turns out to serve a rival, and only the buyer is told. An army
          with no hero must buy one before anything else, and cannot move until it has. A destroyed
          army may be bought anew at the capital in a later points phase. Wanderers in the Wild
          serve any faction of their alignment. An item that a hero finds is his for nothing, and is
          outside the cap.
        house_default: >-
          A mount that is part of a profile is replaced for 6 points, or 10 for a hero. A model with
          no price but its master's is replaced for 10, or 30 for a hero.
      - name: Tactical points
        also: [Alliances, Militia, Influence, Boats, Campaign scouts, Siege equipment]
        text: >-
          Three a turn are spent in secret and revealed together: on militia, influence, upgrades,
          boats, making or breaking an alliance, siege equipment, scouts, or a hero's return.
        ruling: >-
          None is saved, and all but upgrades and alliances last one turn. How many went on militia
          and scouts is revealed, but not where. An alliance that only one side pays for is not
          made. Boats make one crossing, so do not carry a beaten army back. A region takes at most
          two points of militia, each buying its value in unnamed models. An army's allied troops
          must be worth less than its own, and leave in the points phase after a break. Siege
          equipment is a ram, and either a ladder for each full 12 models or a tower for each full
          24. Scouts roll a D6, with +1 for each point after the first: 2 or 3 learns nothing, 4 or
          5 the army's points and general, and 6 or more its list. On a total of 1 the scout is
          caught, and on a further 1 or 2 gives away the points of your nearest army; if both are as
          near, you choose which sends him.
      - name: Campaign movement
        also: [Claiming regions, Campaign retreats]
        text: >-
          An army moves one region, or two within friendly land. Mountains and lakes are never
          crossed, and water only by bridge, by boat or between friendly regions. Wild and undefended
          regions are taken on entry. The beaten retreat to adjacent friendly land, or are lost.
        ruling: >-
          Against a faction that has bought militia, a claim waits until movement is over. Two
          allies of a region's owner who meet there as enemies fight, but not for the region. An
          army that enters a region with an enemy army stops there, and neither can move again that
          turn. A beaten army retreats only to a region with no enemy in it, and an attacker the way
          it came if it can.
        house_default: >-
          A table takes three attacking sides, and 500 models a side besides militia. Later arrivals
          turn back.
      - name: Campaign battles
        also: [Battle]
        text: >-
          Hostile armies in one region fight a Pitched Battle, or a siege at a stronghold or capital,
          unless all agree on another scenario. A winning attacker takes the region.
        ruling: >-
          A draw is the defender's. A report is taken once, and must account for every model. Those
          who come with a model in its price are lost if they fall or it does, and a named hero's are
          never replaced. The Mûmak War Leader takes his beast with him. Armies share the losses of
          one tally that was kept for like warriors. Every scenario is fought by the 2018 rules. Of
          allies who win together, the one who slew most points of the defender takes the region. On a
          tie, or if the result comes from a real table and so names no slayers, the first to arrive
          does.
      - name: Running a campaign
        also: [Setting up, Deadline, Corrections]
        text: >-
          Each faction begins with its capital, two regions and 500 points for two armies. The order
          of play is rolled once.
        house_default: >-
          Once a deadline has passed, absent players can be given default orders. An organiser's
          corrections are logged for all.
      - name: Campaign victory
        also: [Elimination]
        text: A faction with no regions and no armies is out.
        house_default: >-
          The map and its factions are Dagor's own. The last faction or alliance standing wins, or
          after an agreed last turn the highest faction value.
  - name: Palantír campaign
    topics:
      - name: The campaign year
        also: [Seasons, Campaign priority]
        text: >-
          A year opens with the prisoners' fate, the Palantír's effect, and rolls for temptation,
          sustainment, reinforcements and allies. Four seasons follow from Winter, each with rolls for
          movement and priority, moves, battles and recovery. A summary closes it.
        ruling: >-
          No roll takes effect until command points have been spent. Orders are sealed, and carried
          out by priority: a D6 for each faction, with ties rolled again. A force that is attacked
          before its turn loses its move.
        house_default: >-
          The map, the seven factions' rosters and every table but the prisoners' are Dagor's own, and
          the coordinator can change them.
      - name: Command Rating
        also: [Command points, In Command, Force limit]
        text: >-
          Each point spent is +1 or -1 on one of your rolls. What is left is the number of forces that
          the general can direct and, times his foot speed, how many hexes away they may be. A force
          out of command cannot attack, and must make for a base of its own and stay within a move.
        ruling: >-
          The Palantír's effect and recovery cannot be changed, nor can the dice for hunger,
          prisoners and plague. Points return at the new year if the general came to a friendly base
          in the old one. His own force and the Battle Company are not counted, and the owner picks
          among the rest. Command is judged before anyone moves. A general who is dead, captive or
          recovering is followed by a hero with 1 less, until he is back.
      - name: Hex movement
        also: [Campaign terrain, Driven By Fear]
        text: >-
          A force moves a hex for each inch of its slowest model. Hills and woods halve that, and roads
          double it. One of Angmar's forces each season may move double, whatever its roll.
        ruling: >-
          A road's bonus holds over any ground, and a flyer counts as 12". What is left of a move is
          lost, but one hex can always be entered. Mountains and rivers need a road or a ford. "Within
          a move" is the force's usual speed, as the crow flies.
        house_default: >-
          A D6, with -1 in Winter, gives -2, -1, 0, 0, +1 or +2 hexes. Marsh is as hills. A force has
          at most 250 models, and a faction 20 forces.
      - name: Supply lines
        also: [Field sustainment, Live Off the Land]
        text: >-
          An army whose line to a base of its own is cut loses D6 x 10 points a season. One that is
          more than a move from any friendly base rolls for sustainment at each new year, with -1 for
          each year that it has been out. Buhrdur needs neither while his scouts are within a move.
        ruling: >-
          The line is the cheapest way that passes no enemy base, and is fixed when the army's move
          ends. Only an army cuts it. The cheapest warriors are lost first, and heroes never. Foraging
          scouts also serve Buhrdur as a base for his command points.
        house_default: Sustainment costs 30% on 0 or less, 20% on 1, and 10% on 2 or 3.
      - name: Reinforcements and allies
        also: [Destiny of the Dúnedain, Prestigious Outlaws, "Loot, Pillage, Plunder", Spies, Guests]
        text: >-
          Each year brings points at the main base, and allies. Arthedain's losses return as Rangers at
          two to one, and Cardolan sees Arthedain's yearly rolls. Buhrdur and Mount Gram earn half the
          garrison of a town or citadel that they take, and Buhrdur a quarter of a beaten army's losses.
        ruling: >-
          Points may be saved, and spent in any season. Plunder comes at the next new year, and a base
          pays only once before its garrison refills. Allies count as a force, cannot be split or
          joined, do not recover, and leave at the year's end. A guest may command them.
        house_default: >-
          Reinforcements are D6 x 50, and 175% of that for Evil, which has a faction fewer. Allies
          are 100 points on 3 or 4, 150 on 5, and 200 on 6. They appear at the place that the map
          names for them, or else at the main base. A faction recruits the unnamed single models of
          its army lists, with any of their options, and with no warbands or bow limit.
      - name: Scout units
        also: [Hidden movement, Campaign ambushes]
        text: >-
          Up to 150 points of Rangers, Outriders, Trackers, Wargs, Eagles, Ents or Wood Elves. Only
          allies see them. They need no supply, must be in command, and keep more than 6 hexes from
          friends. They may ambush an enemy whom they reach, or who comes within a hex.
        ruling: >-
          They are scouts only if you declare it. Friends inside a base do not count for spacing, and it
          is waived to join a battle or an army, and for the one unit that forages for Buhrdur. Scouts
          who begin too near must move clear. Nobody is ambushed inside a base, or by scouts whom he
          can see.
      - name: The Palantír of Amon Sûl
        also: [The Palantír, Temptation, Campaign plague]
        text: >-
          Within 6 hexes it gives its holder's forces priority, wards his bases from plague, and shows
          hidden enemies. With a seer in its hex it has an effect each year. Every other general tests
          his Courage, or must send a force to where it was last seen, fighting friend or foe on the way.
        ruling: >-
          It passes to whoever beats its carrier, or enters or stands in its unguarded hex. It may be
          handed to a friend, and a free garrison gives it to the first who comes. A hidden carrier
          leaves its last known place unchanged. A quest lasts the year. Allies who fight over it take
          no prisoners and no bases.
        house_default: >-
          The effect is a D6, and lasts the year even if the stone is lost. 1, Ensnared: -1 Command
          Rating, to no less than 1. 2, Clouded: nothing. 3, Far sight: the holder alone sees the hidden
          forces of one enemy faction, chosen in secret. 4, Fair roads: +1 to movement rolls. 5, Summons:
          +1 to the rolls for reinforcements and allies. 6, Mastery: +1 Command Rating, and a choice of
          one of 3 to 5. The choices are made with the year's command points. In each summary a town or
          citadel that rolls a 1 has half its garrison for the next year.
      - name: Battles in the North
        also: [Automatic battles, Battle recovery]
        text: >-
          The mover attacks, with Priority in the first turn, and the defender may choose a Fighting
          Retreat. A battle is resolved automatically after a week, or at either player's wish if a
          side has under 300 points. The victor rolls to recover his fallen, and the loser only his
          warriors who fled. His fallen heroes who survive are prisoners.
        ruling: >-
          The loser falls back a hex, or is destroyed if he cannot. After a draw both recover as
          victors, and the attacker falls back. An army that gets away in a Fighting Retreat gives up
          the hex and takes nothing, and both recover as victors. Heroes who fled, and a victor's
          warriors, rejoin at once. A table takes 250 models a side, and other forces stand by.
        house_default: >-
          Bots fight automatic battles, unless the group chooses the dice formula. In that, each
          side scores its points x (2D6 + 3), and half as much again in ambush or behind walls, and
          the defender wins a tie. The loser loses half its points, of which half flee, and the
          winner a quarter of the smaller side's; a Fighting Retreat halves both. A hero falls on a
          1, or on 1 or 2 if his side lost. Recovery is the same after any battle. A warrior is back
          in a year on 4+. A hero dies on a 1, is back in a year with a Wound less on 2 or 3, and
          otherwise recovers at once.
      - name: Prisoners
        also: [Healing, Exchanging prisoners]
        text: >-
          They are kept with the main army or in its dungeon. Each year a prisoner escapes with his
          friends on a 1, is kept on 2 or 3, loses a Wound on 4 or 5, and is executed on a 6. A full year
          in an Elven Haven heals any friendly hero.
        ruling: >-
          Beating his keepers frees him, and he may be released or exchanged; he is then home next
          season. A Haven is a citadel or town of the Elves, or a free one that the map calls so. A
          season in which the hero moves does not count.
      - name: Building bases
        also: [Garrisons, Siege Tunnelling]
        text: >-
          A citadel costs 300 points and three years, a town 200 and two, and a tower 100 and one. Their
          garrisons of 300, 150 and 100 never leave, and they keep 600, 300 and 200 points in command.
          Six Dwarves can tunnel 2" a turn in a siege.
        ruling: >-
          A season counts if an army holds the hex throughout, with no battle, and an enemy there
          destroys the work. A siege's winner takes or razes the base. Garrisons refill each new year.
        house_default: >-
          Tunnellers dig from their own line, and come up behind the wall with any Dwarves who followed
          them. Towns and towers that no faction holds side with Good, and are played by its nearest
          faction.
      - name: Companies and Fellowships
        text: >-
          Each faction has a Battle Company besides its army. It is hidden, needs no supply or command,
          ends its move more than a move from friendly scouts, and may carry the Palantír and join
          battles. A Fellowship is a scenario that the coordinator sets for several players' heroes.
        ruling: >-
          A company joins a battle within a hex, and earns Gold from it as well as Experience. Any battle
          is the Rescue of its lost Heroes. Choices that are left when it next fights are made for it.
          A Fellowship's fallen recover as after any battle. A battle of companies alone is fought by
          the 2012 rules, and any other by the 2018 rules, whatever the scenario.
      - name: Defeat and victory in the North
        text: >-
          A general whose army is below half its starting points tests his Courage, and if he fails the
          army disbands.
        ruling: >-
          Those who are recovering count, and exactly half is safe. He tests at the end of each season
          in which he lost points. A faction is out with no test only if it has no force, company or
          base, nobody recovering, and too few points, with any plunder to come, for one recruit. One
          that is out abandons its bases.
        house_default: >-
          An alliance wins when its enemies are all out, or when the Palantír lies openly in one of its
          citadels at three year-ends running, from year 4 on. Enemy armies next to that citadel, with
          60% of the visible points in it, break the run. After year 10 the higher total of army
          points, bases' costs and 300 for the Palantír wins.
